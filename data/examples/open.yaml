# Model-written and unofficial: an army with no list of its own, built on the open list.
# Each troop is a profile; its grade, weapons and abilities are options.
name: Army of Pontus
player: Player One
list: open
year: 86 BC
points: 1000
groups:
  - leader: Archelaus
    units:
      - {troop: heavy-foot, stands: 6, options: [grade-b, pike, drilled], name: Brazen Shields}
      - {troop: heavy-foot, stands: 6, count: 4, options: [grade-d, pike], name: Freed slaves}
      - {troop: loose-foot, stands: 4, count: 2, options: [javelin]}
      - {troop: skirmishers, stands: 4, count: 2, options: [bow]}
      - {troop: scythed-chariots, stands: 3, options: [fierce]}
  - leader: Taxiles
    units:
      - {troop: cataphracts, stands: 4, options: [grade-b, lance], name: Armenians}
      - {troop: heavy-horse, stands: 4, count: 2, options: [lance], name: Sarmatians}
      - {troop: light-horse, stands: 4, count: 2, options: [bow, feigned-flight], name: Scythians}
      - {troop: medium-foot, stands: 6, count: 2, options: [fierce], name: Galatians}
      - {troop: skirmishers, stands: 4, options: [sling]}
      - {troop: medium-horse, stands: 6, options: [javelin], name: Cappadocians}
defences:
  - {type: ditch, count: 4}
