about: Make an army's roster. An army that is not legal is printed too, marked so, with exit status 1.
examples: |
  musterroll print army.yaml
  musterroll print army.yaml -o roster.html --paper letter
  musterroll print rome.yaml --against carthage.yaml --lang it
output: "the file to write (default: the army file's name with .pdf, in this folder)"
against: an opposing army, to show who deploys first
