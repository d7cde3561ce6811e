about: Make an army's roster. An army that is not legal is printed too, marked so, with exit status 1.
examples: |
  musterroll print army.yaml
  musterroll print army.yaml -o roster.html --paper letter
  musterroll print rome.yaml --against carthage.yaml --lang it
  musterroll print army.yaml --reference --labels --cards
output: "the file to write (default: the army file's name with .pdf, in this folder)"
against: an opposing army, to show who deploys first
reference: after the roster, add the one-page summary of the rules
labels: after the roster, add labels to cut out, each one stand wide
cards: after the roster, add a card for each unit, with its boxes
