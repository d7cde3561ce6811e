about: "Write the game's prices, lists and events as a workbook, to edit in any spreadsheet program.\nIts first sheet explains it, and \"musterroll data import\" reads it back."
examples: |
  musterroll data export -o prices.xlsx
  musterroll data export carthage republican-rome -o punic.xlsx
  musterroll data export --data my-prices -o again.xlsx
lists: "the lists to spell out for editing (default: all); your own are always there"
output: "the workbook to write (default: prices.xlsx)"
no-lists: spell out none of our lists, for a workbook of prices alone
replace: write over an existing workbook
