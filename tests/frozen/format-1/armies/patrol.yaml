format: 1
name: River Patrol
player: Player One
list: river-kingdom
year: 216 BC
points: 500
groups:
  - leader: The King
    units:
      - {troop: guard-cavalry, stands: 3}
      - {troop: spearmen, stands: 6, options: [veteran]}
      - {troop: spearmen, stands: 6, count: 2}
  - leader: Left wing
    units:
      - {troop: archers, stands: 4, count: 2}
      - {troop: light-archers, stands: 3}
      - {troop: scouts, stands: 5, front: 3}
defences:
  - {type: stakes, count: 4}
