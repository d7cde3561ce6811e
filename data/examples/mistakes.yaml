# Model-written and unofficial: an army that is illegal on purpose, to show what a check
# reports. Each comment names one mistake.
name: Varro's Second Thoughts
player: Player Two
list: republican-rome
year: 216 BC
points: 1000                                        # the army costs more than this
groups:
  - leader: Gaius Terentius Varro
    units:
      - {troop: hastati, stands: 7}                 # a unit has at most 6 stands
      - {troop: hastati, stands: 6, front: 5}       # at most 4 stand in the front rank
      - {troop: hastati, stands: 6}
      - {troop: principes, stands: 6, count: 3}
      - troop: principes
        stands: 6
        options: [veteran, raw]                     # a unit cannot have two grades
      - {troop: triarii, stands: 2}                 # a unit has at least 3 stands
      - {troop: triarii, stands: 4}
      - {troop: velites, stands: 4, count: 2}
  - leader: Lucius Aemilius Paullus
    units:
      - {troop: equites, stands: 4, count: 2}       # 8 stands, and the list allows 6
      - {troop: italian-cavalry, stands: 4, count: 2}
      - {troop: italian-foot, stands: 6, count: 2}
      - {troop: elephants, stands: 3}               # Rome has none until 200 BC
  - leader: Gnaeus Servilius Geminus                # a leader needs at least 2 units
    units:
      - {troop: extraordinarii, stands: 4}
defences:
  - {type: stakes, count: 4}                        # not among this list's defences
