about: "Verifica tutte le iscrizioni a un torneo, così come le hanno inviate i giocatori.\nStato di uscita: 0 tutte valide, 1 qualcuna non valida, 2 qualcuna illeggibile."
examples: |
  musterroll event check event.yaml iscrizioni
  musterroll event check event.yaml iscrizioni ritardi.zip --entrants iscritti.csv -o risultati
  musterroll event check event.yaml iscrizioni --pairings turno-1.csv -o risultati

  # decisions.yaml risolve un dubbio senza modificare il file di un giocatore:
  decisions:
    - entry: nuovo.xlsx
      replaces: vecchio.xlsx
    - entry: galli.txt
      line: 14
      reads: Frombolieri, 4 basette
    - entry: lista.pdf
      player: Giocatore Uno
    - entry: mail.eml
      pick: 2
    - entry: foto.jpg
      withdrawn: yes
event: il file del torneo, o il suo id nei dati
entries: file, cartelle e zip di iscrizioni; - è lo standard input
output: una cartella per riepilogo, ruolini, risposte, fascicolo e tabella dello schieramento
entrants: i giocatori attesi, per vedere chi non ha inviato nulla
decisions: "le tue decisioni sulle iscrizioni (predefinito: decisions.yaml accanto al file del torneo)"
pairings: chi gioca con chi, per un foglietto su ogni tavolo
json: un oggetto JSON per riga per ogni iscrizione, come in "check"
