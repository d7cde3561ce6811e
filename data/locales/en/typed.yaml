no-army: No army was found in this file. Check that it is the right one.
no-list: "The army names no list. Add a line such as \"List: Carthage\", or give the list with --list."
too-many-units: The army is past the limit of {most} units that musterroll reads. Check that it is the right file.
several: "The file can be read in more than one way: {readings}."
readings: "{first}; {others}"
reading: "({number}) {part}: {holds}"
pick: Keep only the one that is meant, or choose it with --pick and its number.
no-such-pick: "There is no reading {pick}: choose one of these numbers."
holds:
  army: "{list}, {units:units}, {total:points}"
  nothing: no unit that can be read
part:
  file: the file
  body: the message
  forwarded: the forwarded message
  quoted: what {part} quotes
  attachment: the attachment {name}
  sheet: "{part}, sheet \"{name}\""
  remarks: "{part}, comments and margins"
  lines: "{part}, lines {first} to {last}"
  hidden: "{part}, with hidden and struck-out text put back and tracked changes undone"
unread:
  line: "This line was not understood: \"{text}\"."
  mention: It seems to be about the army. Write it as a unit, as in "2 x Spearmen (veteran), 6 stands", or remove it.
  words: Write each unit plainly, as in "2 x Spearmen (veteran), 6 stands", and take remarks about troops out.
  numbers: Not all of its numbers could be placed. Write it as in "2 x Spearmen, 6 stands, 4 in front = 96".
  ranks: Its ranks are unclear, or do not add up to its stands. Write them as in "6 stands (4+2)".
  no-size: Say how many stands each unit of {troop} has.
  no-troop: It names no troop. Put the whole unit on one line.
  two-troops: It names several troops. Give each its own line, with its stands.
  no-pieces: Give each defence its own line and its number of pieces, as in "4 x Stakes".
  heading: A group's heading holds only its leader and its ally. Give units their own lines, and put an unusual name in "quotes".
  ally: "Name one allied list in the heading of each allied group, as in \"Leader: Brennus (allies: Gauls)\"."
  title: "Write the list, the year and the points on lines of their own: \"List: …\", \"Year: …\", \"Points: …\"."
  midst: It may be a troop or a leader. Give a troop its stands, put "Leader:" before a name, or remove it.
  remark: It stands among the units, and may change them. Move it above or below the list, or remove it.
  tally:
    leaders: "The army does not have that many groups. Write \"Leader: name\" above each group."
    units: The lines that were read hold another number of units. Check that none is missing, and mend the figure.
    stands: The lines that were read hold another number of stands. Check that none is missing, and mend the figure.
    defences: That is neither the number of the defences listed nor their price. List each, as in "4 x Stakes", and mend the figure.
  apart: It stands apart from the army. Move it into the list, or remove it.
  long: It is longer than {most} characters. Give each unit its own line.
  columns: Two of its columns hold the same thing. Keep one table, with one column for the troop and one for the stands.
  column: "\"{value}\" under \"{heading}\" may change the unit. Put it under Options, Units or Stands, or remove it."
  outside: "\"{value}\" is under no heading. Move it to its column, or remove it."
  formula: A formula in it was saved without its result. Open the workbook and save it again.
  two-leaders: Its group already has another leader or ally. Give each leader a group of his own.
ambiguous:
  line: "This line has two readings: \"{text}\"."
  size: It may be one unit of {number:stands} ("{troop}, {number:stands}"), or {number:units} of a size not given ("{number} x {troop}, … stands"). Write the one that is meant.
  order: It may be "{first} x {troop}, {second:stands}" or "{second} x {troop}, {first:stands}". Write the one that is meant.
  block: It may be "{first} x {troop}, {second:stands}", or one unit of {both:stands} in {first} ranks. Write the one that is meant.
  all: It may speak of every unit on the line, or only of the last. Give each unit its own line, with its options.
  last-number: The {number} may be a number of units or a price. Write "{number} x" before the troop, or "pts" after the price.
  pieces: It may be "{number} x {defence}", or {number:points} spent on them. Write the number of pieces with an "x".
  numbering: The {number} may count the units or only number the line. Write "{number} x" or "{number}.".
  column: The column "{heading}" may count the units or only number the rows. Head it "Count" or "Row".
  label: "\"{name}\" may be the leader of a new group, or only a name for what follows. Write \"Leader: {name}\", or remove it."
  arm: "It may begin a new group, or only sort the units of the group above. Write \"Leader: name\" for a group, or remove it."
  stray: "It comes after the end of the last group: it may belong to that group, or to another. Move it under its leader."
  whose: Its group may be the army's own, or more allies from {ally}. Put the allied groups last, and name the ally in each one's heading.
  same-leader: "\"{name}\" may be the leader above, or a second one of that name. Number the groups, or keep a group's rows together."
  comment: After "#" it may be in the army, or left out. Remove the "#", or the line.
  contradiction: Another line says otherwise, and either may be right. Keep one of them.
  limit: "{points:points} may be the army's limit, or something else. State the limit once, as in \"Points: 1000\"."
  year: "It may give the army's year, or some other. State the year, as in \"Year: 216 BC\"."
note:
  heading: "How each line was read:"
  none: "An army file needs no explaining: each key is read as it is written."
  ignored-heading: "Ignored as greetings, chat or signatures:"
  ignored: ignored
  skipped: "ignored: an attachment with no text"
  unread: not understood
  decided: "{decision} {reading}"
  as: "by decision, read as \"{text}\":"
  and: "{first}; {second}"
  unit: "{count:units} of {troop}, {stands:stands}"
  defence: "defences: {count} × {defence}"
  group: group
  total: typed total {points}, only compared
  tally:
    leaders: "{number:leaders}, only compared"
    units: "{number:units}, only compared"
    stands: "{number:stands}, only compared"
    defences: "defences: {number}, only compared"
  columns: the headings of a table
  label: adds nothing to the army
  with-options: "{says}, with {value}"
  with-front: "{says}, {value} in front"
  with-name: "{says}, named {value}"
  with-cost: "{says}, typed price {value}"
  with-leader: "{says} of {value}"
  with-ally: "{says}, allies: {value}"
  fact:
    army: "army's name: {value}"
    name: "name: {value}"
    player: "player: {value}"
    list: "list: {value}"
    year: "year: {value:year}"
    points: "points: {value}"
    limit: "points limit: {value}"
    scale: "scale: {value}"
    event: built for the event {value}
    data-name: built with the prices {value}
    data-version: built with version {value} of the prices
    said-points: chat that mentions {value:points}
    said-year: chat that mentions {value:year}
