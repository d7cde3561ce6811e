format: 1
name: {en: Hill Tribes, it: Tribù delle colline}
troops:
  warriors:
    name: {en: Warriors, it: Guerrieri}
    profile: medium-foot
    grade: C
    abilities:
      - fierce
    stands: {min: 18, max: 96}
  javelinmen:
    name: {en: Javelinmen, it: Giavellottisti}
    profile: skirmishers
    grade: C
    weapons:
      - javelin
    stands: {max: 24}
defences:
  palisade: {max: 4}
