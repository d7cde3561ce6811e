about: "Dice quale di due eserciti schiera per primo: quello che ha speso di più in difese fisse."
examples: |
  musterroll deploy rome.yaml carthage.yaml
  musterroll deploy rome.yaml carthage.yaml --dice 7,9
  musterroll deploy rome.yaml carthage.yaml -o match.pdf
b: l'esercito avversario
dice: il totale dei dadi di ciascuno, usato solo in caso di parità
json: la risposta come oggetto JSON
output: scrive anche la scheda della partita, con difese, ordine di schieramento e fronti
