about: "Trasforma un file di \"musterroll data export\" in una cartella dei dati, da usare con --data.\nSe qualcosa non va ne indica foglio e cella, e non scrive nulla."
examples: |
  musterroll data import prezzi.xlsx -o miei-prezzi
  musterroll print esercito.yaml --data miei-prezzi
workbook: il file modificato, in formato xlsx, ods o xls
output: "la cartella da scrivere (predefinita: il nome del file)"
replace: sostituisce anche i file di dati scritti o modificati da te, conservando ciascuno come .bak
