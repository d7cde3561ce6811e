# A fictional event, model-written as an example: a themed tournament for the classical world.
# Only name and points are required.
name: Laurel Cup
points: 1000
years: {from: 500 BC, to: 100 BC}       # every army must state a year in this period
lists:                                  # for allies too
  - achaemenid-persia
  - carthage
  - classical-india
  - epirus
  - gauls
  - greek-city-states
  - iberians
  - macedon
  - numidia
  - ptolemaic-egypt
  - republican-rome
  - scythians
  - seleucids
  - sparta
  - thracians
leaders: {min: 2, max: 4}               # applies as well as each list's own limit
armies_per_player: 1
