key:
  army: Army
  player: Player
  list: List
  year: Year
  points: Points
  scale: Scale
  event: Event
  data-name: Prices
  data-version: Prices version
column:
  group: Group
  leader: Leader
  ally: Ally
  troop: Troop
  options: Options
  count: Units
  stands: Stands
  front: Front rank
  name: Unit name
  cost: Points
sheet: Army
group: Group {number}
allies: allies
front: "{front} in front"
named: named
defences: Fixed defences
total: Total
