# Written by musterroll data import, which replaces this file unless you edit it: d88f69006acc
format: 1
name: Spring Open
points: 1000
years: {from: 300 BC, to: 150 BC}
lists:
  - river-kingdom
banned:
  - elephants
leaders: {max: 2}
defence_points:
  max: 25
