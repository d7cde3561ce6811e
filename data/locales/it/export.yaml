key:
  army: Esercito
  player: Giocatore
  list: Lista
  year: Anno
  points: Punti
  scale: Scala
  event: Torneo
  data-name: Prezzi
  data-version: Versione dei prezzi
column:
  group: Gruppo
  leader: Comandante
  ally: Alleato
  troop: Truppa
  options: Opzioni
  count: N. unità
  stands: Basette
  front: Prima linea
  name: Nome unità
  cost: Punti
sheet: Esercito
group: Gruppo {number}
allies: alleati
front: "{front} in prima linea"
named: nome
defences: Difese fisse
total: Totale
