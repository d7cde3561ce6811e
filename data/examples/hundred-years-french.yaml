# Model-written and unofficial: the French at Agincourt.
name: Host of the Constable
player: Player Two
list: hundred-years-french
year: 1415
points: 1000
groups:
  - leader: Charles d'Albret
    units:
      - {troop: dismounted-men-at-arms, stands: 6, options: [elite], name: Guard of the Oriflamme}
      - {troop: dismounted-men-at-arms, stands: 6, count: 2}
      - {troop: genoese-crossbowmen, stands: 4, count: 2, options: [pavises]}
  - leader: Jean, Duke of Alençon
    units:
      - {troop: dismounted-men-at-arms, stands: 4}
      - {troop: french-crossbowmen, stands: 4, count: 2}
      - {troop: town-militia, stands: 6, count: 2}
      - {troop: brigans, stands: 4, count: 2}
      - {troop: peasants, stands: 6}
  - leader: Clignet de Brébant
    units:
      - {troop: knights, stands: 4, options: [plate-armour, barded], name: Left wing}
      - {troop: knights, stands: 3, options: [plate-armour]}
      - {troop: mounted-sergeants, stands: 4}
      - {troop: bidets, stands: 4}
