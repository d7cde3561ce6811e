about: "Scrive prezzi, liste e tornei in un file da modificare con qualsiasi foglio di calcolo.\nIl primo foglio lo spiega, e \"musterroll data import\" lo rilegge."
examples: |
  musterroll data export -o prezzi.xlsx
  musterroll data export carthage republican-rome -o puniche.xlsx
  musterroll data export --data miei-prezzi -o di-nuovo.xlsx
lists: "le liste da riportare per esteso (predefinito: tutte); le tue ci sono sempre"
output: "il file da scrivere (predefinito: prezzi.xlsx)"
no-lists: non riporta per esteso le nostre liste, per un file di soli prezzi
replace: sovrascrive un file esistente
