about: Scrive un esercito valido da una lista, con commenti che spiegano come modificarlo.
examples: |
  musterroll new cartagine -o esercito.yaml
  musterroll new cartagine --year "216 a.C." --points 750 -o esercito.yaml
  musterroll new macedon --event laurel-cup -o iscrizione.yaml
list: la lista, per id o per nome; "musterroll lists" le mostra
year: "l'anno dell'esercito, per esempio 216aC o 1415 (predefinito: uno tipico)"
