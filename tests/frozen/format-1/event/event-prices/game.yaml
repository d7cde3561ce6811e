format: 1
base: none
name: Sample prices
version: '1'
standard_points: 1000
limits:
  stands_per_unit: {min: 3, max: 6}
  front_rank: 4
  units_per_leader: {min: 2, max: 16}
  second_leader_from: 10
costs: {leader: 50, unit: 0}
profiles:
  heavy-foot: {name: {en: Heavy foot, it: Fanteria pesante}, cost: 8}
  medium-foot: {name: {en: Medium foot, it: Fanteria media}, cost: 6}
  skirmishers: {name: {en: Skirmishers, it: Schermagliatori}, cost: 3.5}
  heavy-horse: {name: {en: Heavy horse, it: Cavalleria pesante}, cost: 14}
  light-horse: {name: {en: Light horse, it: Cavalleria leggera}, cost: 10}
  elephants: {name: {en: Elephants, it: Elefanti}, cost: 30}
grades:
  A: {name: Guard, cost: 4, fatigue_limit: 7}
  B: {name: Veteran, cost: 2, fatigue_limit: 6}
  C: {name: Regular, cost: 0, fatigue_limit: 5}
  D: {name: Levy, cost: -1, fatigue_limit: 4}
weapons:
  bow: {name: {en: Bow, it: Arco}, cost: 2, range_yards: 240}
  sling: {name: {en: Sling, it: Fionda}, cost: 1}
  javelin: {name: {en: Javelin, it: Giavellotto}, cost: 0.5}
abilities:
  fierce: {name: {en: Fierce, it: Feroci}, cost: 1.5}
defences:
  stakes: {name: {en: Stakes, it: Pali}, cost: 2.5}
  ditch: {name: {en: Ditch, it: Fossato}, cost: 5}
  palisade: {name: {en: Palisade, it: Palizzata}, cost: 10}
scales:
  15mm: {name: 15 mm, aliases: ['15'], yards_per_inch: 30, stand_width_mm: 40}
  25mm: {name: 25 mm, aliases: ['25'], yards_per_inch: 20, stand_width_mm: 60}
play:
  command_radius_inches: 8
  minutes_per_turn: 30
  dice: {count: 2, sides: 6}
  terrain: {pieces_each: 8, first_removal: 1, answering_removal: 2}
  cover_cut: 1/3
  men_per_figure: 50
  most_men_per_figure: 100
  yards_per_man: 1
  table: {width_feet: 6, depth_feet: 4}
  smallest_table: {width_feet: 5, depth_feet: 3}
periods:
  chariot: {name: {en: Chariot age, it: Età dei carri}}
  classical: {name: {en: Classical world, it: Mondo classico}}
  imperial: {name: {en: Imperial age, it: Età imperiale}}
  early-medieval: {name: {en: Early Middle Ages, it: Alto Medioevo}}
  high-medieval: {name: {en: High Middle Ages, it: Pieno Medioevo}}
  late-medieval: {name: {en: Late Middle Ages, it: Basso Medioevo}}
