about: Crea il ruolino di un esercito. Anche un esercito non valido viene stampato, segnato come tale, con codice di uscita 1.
examples: |
  musterroll print army.yaml
  musterroll print army.yaml -o roster.html --paper letter
  musterroll print rome.yaml --against carthage.yaml --lang it
  musterroll print army.yaml --reference --labels --cards
output: "il file da scrivere (predefinito: il nome dell'esercito con .pdf, in questa cartella)"
against: un esercito avversario, per mostrare chi schiera per primo
reference: dopo il ruolino, aggiunge il riassunto delle regole in una pagina
labels: dopo il ruolino, aggiunge le etichette da ritagliare, larghe una basetta
cards: dopo il ruolino, aggiunge una scheda per ogni unità, con le sue caselle
