# Model-written and unofficial: Alexander at Gaugamela.
name: Alexander's Army of Asia
player: Player One
list: macedon
year: 331 BC
points: 1000
groups:
  - leader: Alexander
    units:
      - {troop: companions, stands: 3, options: [elite], name: Royal Squadron}
      - {troop: companions, stands: 4}
      - {troop: prodromoi, stands: 4}
      - {troop: hypaspists, stands: 4}
      - {troop: agrianians, stands: 3, count: 2}
  - leader: Craterus
    units:
      - {troop: phalangites, stands: 6, front: 3, options: [veteran], name: Battalion of Coenus}
      - {troop: phalangites, stands: 6, front: 3, count: 4}
      - {troop: cretan-archers, stands: 4}
  - leader: Parmenion
    units:
      - {troop: thessalian-cavalry, stands: 4, options: [wedge], name: Pharsalians}
      - {troop: thracian-horse, stands: 4}
      - {troop: greek-hoplites, stands: 6}
      - {troop: thracian-peltasts, stands: 5, count: 2}
