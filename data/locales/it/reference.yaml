title: Scheda di riferimento
turn: Il turno
turn-about: A ha l'iniziativa e B è l'avversario. Un turno vale {minutes} minuti. I tiri pari si ripetono.†
terrain: Terreno
deployment: Schieramento
deployment-ours: I tiri pari si ripetono e l'esercito con più gruppi finisce da solo.†
command: "Raggio di comando: {inches} pollici"
hits: Colpi, fatica e rotta
hits-about: Un'unità sopporta tanti colpi quante sono le sue basette; a quel punto diventano 1 Punto Fatica e i colpi in più si riportano.† Al suo limite di fatica va in rotta.
limits: Limiti per grado:†
limits-vary: "Alcune truppe fanno eccezione: vedi il ruolino."
morale: Morale per il tiro
morale-about: Un'unità sotto tiro fa il test al primo colpo, e di nuovo al primo Punto Fatica.
shooting: Tiro
shoot:
  nearest: Basetta per basetta, sul bersaglio più vicino.
  neighbours: Una basetta che vede il bersaglio fa tirare anche quelle vicine.
  to-hit: "Un dado colpisce con un risultato pari o inferiore a un numero che dipende da arma e bersaglio: vedi il regolamento."
  indirect: Esiste il tiro indiretto, e le linee posteriori delle unità in formazione tirano.
cover-ours: Si arrotonda al dado più vicino.†
scales: Scale e gittate in pollici
yards: Iarde
inch: Iarde per 1 pollice
stand: Larghezza di una basetta†
scale-about: Una miniatura vale circa {men} uomini, al massimo {most}. In ordine chiuso un soldato occupa {yards} yd di fronte.
tables: I tavoli vanno da {small_depth}×{small_width} a {depth}×{width} piedi.
ours: "† Non è nella fonte, la recensione di un giocatore, che non ha tabelle di tiro, movimento, mischia o morale: perciò qui non ce ne sono. Delle gittate dà solo quella dell'arco."
origin:
  ours: Le altre gittate e i limiti di fatica non sono ufficiali e sono scritti da un modello di IA.
  mixed: Gittate e limiti di fatica vengono da {data}; quelli ripresi da musterroll non sono ufficiali e sono scritti da un modello di IA.
  own: Gittate e limiti di fatica vengono da {data}.
