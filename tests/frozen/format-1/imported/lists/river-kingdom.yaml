# Written by musterroll data import, which replaces this file unless you edit it: f5331dbb08be
format: 1
name: {en: River Kingdom, it: Regno del Fiume}
years: {from: 300 BC, to: 100}
leaders: {min: 1, max: 4}
troops:
  spearmen:
    name: {en: Spearmen, it: Lancieri}
    aliases:
      - spears
    profile: heavy-foot
    grade: C
    stands: {min: 12, max: 36}
    options:
      veteran: {name: {en: Veteran, it: Veterani}, grade: B, stands: {max: 12}}
      levy: {name: {en: Levy, it: Leva}, grade: D}
  archers:
    name: {en: Archers, it: Arcieri}
    aliases:
      - bowmen
    profile: medium-foot
    grade: C
    weapons:
      - bow
    stands: {max: 24}
  light-archers:
    name: {en: Light archers, it: Arcieri leggeri}
    profile: skirmishers
    grade: C
    weapons:
      - bow
    stands: {max: 12}
  slingers:
    name: {en: Slingers, it: Frombolieri}
    profile: skirmishers
    grade: D
    weapons:
      - sling
    stands: {max: 36}
  guard-cavalry:
    name: {en: Guard cavalry, it: Cavalleria della guardia}
    profile: heavy-horse
    grade: A
    cost: 20
    stands: {max: 8}
  scouts:
    name: {en: Scouts, it: Esploratori}
    profile: light-horse
    grade: C
    weapons:
      - javelin
    stands: {max: 12}
    options:
      bows: {name: {en: Bows, it: Archi}, weapons: [bow], cost: 1.25}
  elephants:
    name: {en: Elephants, it: Elefanti}
    profile: elephants
    grade: C
    stands: {max: 6}
    years: {to: 100 BC}
caps:
  - name: Mounted
    troops:
      - guard-cavalry
      - scouts
      - elephants
    stands: {max: 16}
    share: {max: 1/3}
defences:
  stakes: {max: 12}
  ditch: {}
allies:
  hill-tribes: {share: {max: 25%}, years: {from: 250 BC}}
