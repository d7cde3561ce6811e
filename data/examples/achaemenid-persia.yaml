# Model-written and unofficial: Darius at Gaugamela, with caltrops sown before his line.
name: Host of the Great King
player: Player Two
list: achaemenid-persia
year: 331 BC
points: 1000
groups:
  - leader: Darius III
    units:
      - {troop: guard-cavalry, stands: 3, name: The King's Kinsmen}
      - {troop: immortals, stands: 4, name: Apple Bearers}
      - {troop: greek-hoplites, stands: 6, count: 2}
      - {troop: scythed-chariots, stands: 3}
      - {troop: elephants, stands: 3}
      - {troop: archers, stands: 4, count: 2}
      - {troop: subject-levy, stands: 6, count: 2}
  - leader: Bessus
    units:
      - {troop: bactrian-cavalry, stands: 4, options: [barded]}
      - {troop: saka-horse-archers, stands: 4, count: 2}
      - {troop: persian-cavalry, stands: 4}
  - leader: Mazaeus
    units:
      - {troop: persian-cavalry, stands: 4, options: [armoured], name: Cappadocians}
      - {troop: satrapal-light-horse, stands: 4, count: 2}
      - {troop: kardakes, stands: 6, count: 2}
      - {troop: takabara, stands: 4, count: 2}
defences:
  - {type: caltrops, count: 8}
