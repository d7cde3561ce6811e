about: Scrive un esercito in un altro formato, che si rilegge identico.
examples: |
  musterroll export army.yaml --to text
  musterroll export army.yaml --to xlsx -o army.xlsx
  musterroll export entry.docx --to yaml -o army.yaml
to: il formato da scrivere; text è adatto a un forum o a una mail
output: "il file da scrivere (predefinito: standard output)"
