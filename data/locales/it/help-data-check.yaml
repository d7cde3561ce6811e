about: "Cerca errori nei tuoi prezzi e nelle tue liste, e nomina i prezzi in uso che sono ancora i nostri.\nStato di uscita: 0 nessun errore, 1 errori, 2 dati inutilizzabili finché non li correggi."
examples: |
  musterroll data check miei-prezzi
  musterroll data check prezzi.xlsx
source: "una cartella dei dati o un file dei prezzi (predefinito: i dati in uso)"
