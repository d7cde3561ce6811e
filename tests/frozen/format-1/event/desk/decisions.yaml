format: 1
decisions:
  - {entry: two.txt, player: Player Two}
  - {entry: two.txt, line: 4 Archers, reads: "1 x Archers, 4 stands"}
