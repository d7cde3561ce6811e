about: Write an army in another form, which reads back the same.
examples: |
  musterroll export army.yaml --to json -o army.json
to: the form to write
output: "the file to write (default: standard output)"
