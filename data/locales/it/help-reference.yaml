about: "Crea un riassunto delle regole in una pagina: turno, comando, colpi, morale, tiro, preparazione e gittate."
examples: |
  musterroll reference
  musterroll reference -o rules.html --paper letter --lang it
output: "il file da scrivere (predefinito: reference.pdf, in questa cartella)"
