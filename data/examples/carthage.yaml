# Model-written and unofficial: Hannibal at the Trebia, with a group of Gallic allies.
name: Hannibal's Army of Italy
player: Player Two
list: carthage
year: 218 BC
points: 1000
groups:
  - leader: Hannibal Barca
    units:
      - {troop: libyan-spearmen, stands: 6, options: [veteran], name: African veterans}
      - {troop: libyan-spearmen, stands: 6, count: 2}
      - {troop: spanish-scutarii, stands: 6, count: 2}
      - {troop: balearic-slingers, stands: 3, count: 2}
      - {troop: libyan-javelinmen, stands: 4, count: 2}
      - {troop: elephants, stands: 4}
  - leader: Mago Barca
    units:
      - {troop: punic-cavalry, stands: 4}
      - {troop: spanish-cavalry, stands: 4}
      - {troop: numidian-horse, stands: 4, options: [veteran], name: Maharbal's riders}
      - {troop: numidian-horse, stands: 4, count: 2}
  - leader: Magalus of the Boii
    ally: gauls
    units:
      - {troop: warriors, stands: 6, count: 3}
      - {troop: gallic-cavalry, stands: 4}
