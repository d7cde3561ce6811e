about: "Mostra che cosa è cambiato da una vecchia cartella dei dati a una nuova, e l'effetto sugli eserciti.\nCon una sola cartella, i dati vecchi sono i nostri, o quelli di --data. \"shipped\" indica i nostri.\nStato di uscita: quello dei nuovi esiti degli eserciti, come per check; senza eserciti, 0."
examples: |
  musterroll data diff miei-prezzi
  musterroll data diff anno-scorso anno-nuovo
  musterroll data diff anno-scorso anno-nuovo esercito.yaml altro.yaml
folder: la vecchia cartella dei dati o, se è l'unica, la nuova
rest: la nuova cartella dei dati, poi gli eserciti da calcolare con entrambe
