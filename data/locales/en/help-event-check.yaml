about: "Check all the entries of an event, as the players sent them.\nExit status: 0 all legal, 1 some not legal, 2 some unreadable."
examples: |
  musterroll event check event.yaml entries
  musterroll event check event.yaml entries late.zip --entrants entrants.csv -o results
  musterroll event check event.yaml entries --pairings round-1.csv -o results

  # decisions.yaml settles a question without editing a player's file:
  decisions:
    - entry: new.xlsx
      replaces: old.xlsx
    - entry: gauls.txt
      line: 14
      reads: Slingers, 4 stands
    - entry: list.pdf
      player: Player One
    - entry: mail.eml
      pick: 2
    - entry: photo.jpg
      withdrawn: yes
event: the event's file, or its id in the data
entries: files, folders and zips of entries; - is standard input
output: a folder for the summary, rosters, replies, booklet and deployment table
entrants: the players who are expected, to see who has sent nothing
decisions: "your decisions on entries (default: decisions.yaml beside the event's file)"
pairings: who plays whom, for a slip on each table
json: one JSON object a line for each entry, as "check" gives
