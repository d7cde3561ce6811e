about: Write an army in another form, which reads back the same.
examples: |
  musterroll export army.yaml --to text
  musterroll export army.yaml --to xlsx -o army.xlsx
  musterroll export entry.docx --to yaml -o army.yaml
to: the form to write; text suits a forum or a mail
output: "the file to write (default: standard output)"
