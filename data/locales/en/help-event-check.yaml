about: "Check all the entries of an event, as the players sent them.\nExit status: 0 all legal, 1 some not legal, 2 some unreadable."
examples: |
  musterroll event check event.yaml entries
  musterroll event check event.yaml entries late.zip --entrants entrants.csv -o results
  musterroll event check event.yaml entries --pairings round-1.csv -o results
event: the event's file, or its id in the data
entries: files, folders and zips of entries; - is standard input
output: a folder for the summary, rosters, replies, booklet and deployment table
entrants: the players who are expected, to see who has sent nothing
decisions: "your decisions on entries (default: decisions.yaml beside the event's file)"
pairings: who plays whom, for a slip on each table
json: one JSON object a line for each entry, as "check" gives
