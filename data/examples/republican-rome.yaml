# Model-written and unofficial: a consular army at Cannae, with part of its camp.
name: Army of the Consuls
player: Player One
list: republican-rome
year: 216 BC
points: 1000
groups:
  - leader: Lucius Aemilius Paullus
    units:
      - {troop: equites, stands: 4}
      - {troop: velites, stands: 4, count: 2}
      - {troop: hastati, stands: 6, count: 2}
      - {troop: principes, stands: 4, options: [veteran, mail], name: First Legion}
      - {troop: triarii, stands: 3}
  - leader: Gnaeus Servilius Geminus
    units:
      - {troop: velites, stands: 4}
      - {troop: hastati, stands: 6, options: [raw], name: New levy}
      - {troop: principes, stands: 4, count: 2}
      - {troop: triarii, stands: 3}
  - leader: Gaius Terentius Varro
    units:
      - {troop: italian-cavalry, stands: 4, count: 2}
      - {troop: extraordinarii, stands: 4}
      - {troop: italian-foot, stands: 6, count: 3}
      - {troop: cretan-archers, stands: 4}
defences:
  - {type: ditch, count: 4}
  - {type: palisade, count: 4}
