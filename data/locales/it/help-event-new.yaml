about: Scrive il file di un torneo, con ogni regola spiegata in un commento.
examples: |
  musterroll event new "Torneo di Primavera" --points 1000 --freeze
  musterroll event new "Guerre Puniche" --from "264 a.C." --to "146 a.C." -o puniche/event.yaml
  musterroll event new "Serata al Club" --points 500 --lists carthage,republican-rome
name: il nome del torneo
output: "il file da scrivere, o la sua cartella (predefinito: event.yaml)"
points: "il limite di punti (predefinito: quello della partita standard)"
from: il primo anno ammesso
to: l'ultimo anno ammesso
lists: "le liste ammesse (predefinito: tutte tranne quelle aperte)"
freeze: copia accanto al torneo i prezzi e le liste di oggi, così nessun aggiornamento cambia un esito
