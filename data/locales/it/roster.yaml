page: pagina {page} di {pages}
player: Giocatore
list: Lista
year: Anno
scale: Scala
total: Totale
of-limit: su {limit:points}
no-limit: nessun limite di punti
counts: "{groups:groups}, {units:units}"
deployment-rule: Chi ha speso di più in difese fisse schiera per primo un gruppo, al centro; poi ci si alterna. In caso di parità ognuno tira {dice} e comincia il tiro più alto.
errors: Errori
warnings: Avvisi
number: N.
unit: Unità
at-unit: "Unità {first}."
at-units: "Unità {first}–{last}."
ranks: Linee
price: Basette × prezzo = punti
hits: Colpi
fatigue: Fatica, fino alla rotta
group-sum: unità {units} + comandante {leader} =
unknown-troop: non è nella lista e non è conteggiata
sum: Il conto
points: Punti
to-pack: Da portare
stands: Basette
figures: Miniature
