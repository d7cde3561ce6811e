title: Verifica le iscrizioni a un torneo
lead: "Imposta le regole, poi trascina le liste così come le hanno inviate i giocatori. Le iscrizioni sono verificate e dimenticate: il server non ne conserva nessuna."
rules: Regole
start-from: Parti da
own-rules: Regole mie
load: Carica
save: Salva
usual-name: Il mio torneo
own-data: "Questo torneo richiede i prezzi in \"{folder}\", che una pagina non può aprire: al loro posto si usa \"{data}\" e i totali possono differire. Per i prezzi del torneo, avvia il compositore con \"musterroll serve --event FILE\"."
lists: Liste ammesse
lists-about: Se non ne spunti nessuna, sono ammesse tutte tranne la lista libera.
more-rules: Altre regole
banned-hint: elefanti, carri da guerra
rule:
  name: Nome del torneo
  years-from: Dall'anno
  years-to: All'anno
  banned: Truppe o profili esclusi, separati da virgole
  leaders-min: Minimo di comandanti
  leaders-max: Massimo di comandanti
  defence-points-max: Massimo di punti in difese
  limits-stands-per-unit-min: Minimo di basette per unità
  limits-stands-per-unit-max: Massimo di basette per unità
  limits-front-rank: Massimo in prima linea
  limits-units-per-leader-min: Minimo di unità per gruppo
  limits-units-per-leader-max: Massimo di unità per gruppo
  limits-second-leader-from: Unità da cui si consiglia un secondo comandante
  list-scale: Scala dei limiti delle liste, come 2/3
  armies-per-player: Eserciti per giocatore
drop: "Trascina qui file, cartelle o zip: fogli di calcolo, Word, PDF, mail, testo o file di eserciti."
files: File
forget-all: Toglili tutti
extras: Iscritti, abbinamenti e decisioni
extra:
  entrants: Iscritti (CSV), per vedere chi non ha inviato nulla
  pairings: Abbinamenti (CSV), per un foglietto a ogni tavolo
  decisions: Le tue decisioni (YAML), come per "event check"
results: Risultati
waiting: La tabella compare qui appena c'è un'iscrizione.
checking: Verifica in corso…
findings: "Segnalazioni: {count}"
pack: Scarica il pacchetto
basis: Verificate per {event} a {limit:points}, con {data}.
pack-about: Il pacchetto contiene il riepilogo, ogni ruolino e risposta, il fascicolo e la tabella di schieramento.
