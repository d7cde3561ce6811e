about: |
  Completa un esercito fino al limite di punti (se manca, quello della partita standard).
  Tutto ciò che hai scelto resta. Vengono aggiunti unità e comandanti, così che
  l'esercito sia valido e il più vicino possibile al limite. Il risultato è in YAML.
examples: |
  musterroll fill esercito.yaml -o completo.yaml
  musterroll fill esercito.yaml --points 1200 -o grande.yaml
  musterroll fill esercito.yaml --owned miniature.csv -o completo.yaml
