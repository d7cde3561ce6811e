about: Show the lists, one list's troops, prices and limits, or one troop's unit sizes side by side.
examples: |
  musterroll lists
  musterroll lists --search rome --year "216 BC"
  musterroll lists --period late-medieval
  musterroll lists carthage --points 600
  musterroll lists carthage -o carthage.pdf
  musterroll lists carthage elephants
list: a list's id or name; part of a name searches
troop: a troop type of that list
search: only lists with these words in their names, or their period's
year: only what is available in this year, such as "216 BC" or 1415
period: only the lists of this period
scale: the figures' scale, for ranges and frontage
json: one JSON object a line, for each list or each troop
output: print the list to this file
event: only the lists that an event allows, with its limits
points: scale the limits to a game of this size
