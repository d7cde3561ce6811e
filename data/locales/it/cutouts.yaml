group: G{number}
labels: Etichette
labels-advice: "Ogni etichetta è larga {mm} mm, come una basetta. Stampa al 100% (dimensioni effettive), senza adattare alla pagina. PF: i Punti Fatica a cui l'unità va in rotta."
label-facts: "{stands:stands} · {limit} PF"
cards: Schede delle unità
cards-advice: Quando le caselle dei colpi sono piene, cancellale e segna una casella di fatica. All'ultima casella di fatica l'unità va in rotta.
rank: "{stands:stands} su una linea"
ranks: "{stands:stands}: {front} davanti, {rear} dietro"
morale: "Test di morale per il tiro:"
first-hit: al primo colpo
first-fatigue: al primo Punto Fatica
