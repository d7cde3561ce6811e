title: Check an event's entries
lead: "Set the rules, then drop the lists as the players sent them. The entries are checked and forgotten: the server keeps none."
rules: Rules
start-from: Start from
own-rules: My own rules
load: Load
save: Save
usual-name: My event
own-data: This event asks for the prices in "{folder}", which a page cannot open, so "{data}" is used instead and totals may differ. For the event's own prices, start the builder with "musterroll serve --event FILE".
lists: Lists allowed
lists-about: With none ticked, all but the open list are allowed.
more-rules: More rules
banned-hint: elephants, war wagons
rule:
  name: Event's name
  years-from: From year
  years-to: To year
  banned: Banned troops or profiles, with commas between
  leaders-min: Fewest leaders
  leaders-max: Most leaders
  defence-points-max: Most defence points
  limits-stands-per-unit-min: Fewest stands in a unit
  limits-stands-per-unit-max: Most stands in a unit
  limits-front-rank: Most stands in front
  limits-units-per-leader-min: Fewest units in a group
  limits-units-per-leader-max: Most units in a group
  limits-second-leader-from: Units that call for a second leader
  list-scale: Scale of the lists' limits, as 2/3
  armies-per-player: Armies for each player
drop: "Drop files, folders or zips here: spreadsheets, Word, PDF, mails, text or army files."
files: Files
forget-all: Take them all out
extras: Entrants, pairings and decisions
extra:
  entrants: Entrants (CSV), to see who has sent nothing
  pairings: Pairings (CSV), for a slip at each table
  decisions: Your decisions (YAML), as "event check" takes them
results: Results
waiting: The table appears here as soon as there is an entry.
checking: Checking…
findings: "Findings: {count}"
pack: Download the pack
basis: Checked for {event} at {limit:points}, with {data}.
pack-about: The pack has the summary, every roster and reply, the booklet and the deployment table.
