# Model-written and unofficial: Henry V at Agincourt, behind the archers' stakes.
name: Army of Henry V
player: Player One
list: hundred-years-english
year: 1415
points: 1000
groups:
  - leader: Henry V
    units:
      - troop: dismounted-men-at-arms
        stands: 4
        options: [elite, steadfast]
        name: Royal household
      - {troop: dismounted-men-at-arms, stands: 4}
      - {troop: longbowmen, stands: 6, options: [veteran], name: Lancashire archers}
      - {troop: longbowmen, stands: 4, count: 2}
      - {troop: billmen, stands: 4}
  - leader: Edward, Duke of York
    units:
      - {troop: dismounted-men-at-arms, stands: 4}
      - {troop: longbowmen, stands: 6, count: 2}
      - troop: longbowmen
        stands: 4
        options: [veteran, mounted-infantry]
        name: Erpingham's retinue
  - leader: Thomas, Lord Camoys
    units:
      - {troop: dismounted-men-at-arms, stands: 4}
      - {troop: longbowmen, stands: 6, count: 2}
      - {troop: gascon-crossbowmen, stands: 4}
      - {troop: knights, stands: 3, options: [plate-armour]}
      - {troop: billmen, stands: 4}
defences:
  - {type: stakes, count: 16}
