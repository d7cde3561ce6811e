# What the organiser settled after writing to the players. No player's file was edited.
format: 1
decisions:
  - entry: gauls.txt
    line: 4 Slingers
    reads: 1 x Slingers, 4 stands
    note: confirmed by telephone

  - entry: my-army.eml
    player: Player Seven

  - entry: late/numidians-corrected.txt
    replaces: numidians.txt
