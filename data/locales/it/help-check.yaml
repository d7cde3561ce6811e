about: "Calcola gli eserciti e dice tutto ciò che non va.\nUn esercito può essere YAML, JSON, testo, CSV, un foglio di calcolo, un documento, un PDF o una mail.\nCodice di uscita: 0 valido, 1 non valido, 2 illeggibile."
examples: |
  musterroll check army.yaml
  musterroll check army.yaml --event spring-open.yaml
  musterroll check one.yaml two.yaml --points 800 --json
  musterroll check entry.eml --explain
armies: file degli eserciti; - è lo standard input
json: un oggetto JSON per riga per ogni esercito
explain: mostra come è stata letta ogni riga di un testo o di un foglio
list: la lista da usare se il file non ne indica una
pick: quale lettura prendere, se il file contiene più eserciti
