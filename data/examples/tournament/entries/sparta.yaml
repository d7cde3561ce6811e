name: The Two Kings
player: Player One
list: sparta
year: 383 BC
points: 600
groups:
  - leader: Agesilaus
    units:
      - {troop: spartiates, stands: 6}
      - {troop: perioikoi, stands: 6, count: 2}
      - {troop: peloponnesian-hoplites, stands: 6, count: 2}
  - leader: Teleutias
    units:
      - {troop: neodamodeis, stands: 6}
      - {troop: peltasts, stands: 6}
      - {troop: helots, stands: 5}
defences:
  - {type: barricade, count: 3}
