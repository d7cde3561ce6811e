about: "Make a one-page summary of the rules: the turn, command, hits, morale, shooting, set-up and ranges."
examples: |
  musterroll reference
  musterroll reference -o rules.html --paper letter --lang it
output: "the file to write (default: reference.pdf, in this folder)"
