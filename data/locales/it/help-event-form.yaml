about: "Crea un foglio di calcolo in cui i giocatori inseriscono un esercito di una lista, con menu a tendina e totali automatici.\nUna volta compilato si verifica come ogni altro esercito."
examples: |
  musterroll event form carthage
  musterroll event form carthage --event spring-open.yaml -o carthage.xlsx
list: la lista, per id o per nome
output: "il file da scrivere (predefinito: LIST-form.xlsx)"
