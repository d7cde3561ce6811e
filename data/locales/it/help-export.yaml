about: Scrive un esercito in un altro formato, che si rilegge identico.
examples: |
  musterroll export army.yaml --to json -o army.json
to: il formato da scrivere
output: "il file da scrivere (predefinito: standard output)"
