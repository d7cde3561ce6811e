about: "Calcola gli eserciti e dice tutto ciò che non va.\nCodice di uscita: 0 valido, 1 non valido, 2 illeggibile."
examples: |
  musterroll check army.yaml
  musterroll check army.yaml --event spring-open.yaml
  musterroll check one.yaml two.yaml --points 800 --json
armies: file degli eserciti; - è lo standard input
json: un oggetto JSON per riga per ogni esercito
