no-army: In questo file non c'è alcun esercito. Controlla che sia quello giusto.
no-list: "L'esercito non indica la lista. Aggiungi una riga come \"Lista: Cartagine\", o indicala con --list."
too-many-units: L'esercito supera il limite di {most} unità che musterroll legge. Controlla che sia il file giusto.
several: "Il file si può leggere in più modi: {readings}."
readings: "{first}; {others}"
reading: "({number}) {part}: {holds}"
pick: Tieni solo quello giusto, o sceglilo con --pick e il suo numero.
no-such-pick: "Non esiste la lettura {pick}: scegli uno di questi numeri."
holds:
  army: "{list}, {units:units}, {total:points}"
  nothing: nessuna unità leggibile
part:
  file: il file
  body: il messaggio
  forwarded: il messaggio inoltrato
  quoted: ciò che {part} cita
  attachment: l'allegato {name}
  sheet: "{part}, foglio \"{name}\""
  remarks: "{part}, commenti e margini"
  lines: "{part}, righe da {first} a {last}"
  hidden: "{part}, con il testo nascosto o barrato e senza le revisioni"
unread:
  line: "Questa riga non è stata capita: \"{text}\"."
  mention: Sembra riguardare l'esercito. Scrivila come un'unità, ad esempio "2 x Lancieri (veterani), 6 basette", o toglila.
  words: Scrivi ogni unità in modo semplice, come "2 x Lancieri (veterani), 6 basette", e togli i commenti sulle truppe.
  numbers: Non tutti i suoi numeri hanno un senso chiaro. Scrivila come "2 x Lancieri, 6 basette, 4 in prima linea = 96".
  ranks: Le linee non sono chiare, o non danno il numero di basette. Scrivile come "6 basette (4+2)".
  no-size: Indica quante basette ha ogni unità di {troop}.
  no-troop: Non indica alcuna truppa. Scrivi tutta l'unità su una riga.
  two-troops: Nomina più truppe. Dai a ognuna la sua riga, con le sue basette.
  no-pieces: Dai a ogni difesa la sua riga e il numero di elementi, come "4 x Pali".
  heading: L'intestazione di un gruppo contiene solo comandante e alleato. Metti le unità su righe proprie e un nome insolito tra "virgolette".
  ally: "Indica una lista alleata nell'intestazione di ogni gruppo alleato, come \"Comandante: Brenno (alleati: Galli)\"."
  title: "Scrivi lista, anno e punti su righe separate: \"Lista: …\", \"Anno: …\", \"Punti: …\"."
  midst: Potrebbe essere una truppa o un comandante. Indica le basette della truppa, metti "Comandante:" davanti al nome, o toglila.
  remark: Sta in mezzo alle unità e potrebbe modificarle. Spostala sopra o sotto la lista, oppure toglila.
  tally:
    leaders: "L'esercito non ha quel numero di gruppi. Scrivi \"Comandante: nome\" sopra ogni gruppo."
    units: Le righe lette danno un altro numero di unità. Controlla che non ne manchino, e correggi la cifra.
    stands: Le righe lette danno un altro numero di basette. Controlla che non ne manchino, e correggi la cifra.
    defences: Non è né il numero delle difese elencate né il loro prezzo. Elencale una per una, come "4 x Pali", e correggi la cifra.
  apart: È separata dall'esercito. Spostala nella lista, o toglila.
  long: Supera i {most} caratteri. Dai a ogni unità la sua riga.
  columns: Due colonne contengono la stessa cosa. Tieni una sola tabella, con una colonna per la truppa e una per le basette.
  column: "\"{value}\" sotto \"{heading}\" potrebbe cambiare l'unità. Mettilo sotto Opzioni, Unità o Basette, o toglilo."
  outside: "\"{value}\" non è sotto alcuna intestazione. Spostalo nella sua colonna, o toglilo."
  formula: Una sua formula è stata salvata senza risultato. Apri la cartella di lavoro e salvala di nuovo.
  two-leaders: Il suo gruppo ha già un altro comandante o alleato. Dai a ogni comandante un gruppo proprio.
ambiguous:
  line: "Questa riga ha due letture: \"{text}\"."
  size: Può essere un'unità di {number:stands} ("{troop}, {number:stands}"), oppure {number:units} di grandezza non indicata ("{number} x {troop}, … basette"). Scrivi quella giusta.
  order: Può essere "{first} x {troop}, {second:stands}" oppure "{second} x {troop}, {first:stands}". Scrivi quella giusta.
  block: Può essere "{first} x {troop}, {second:stands}", oppure una sola unità di {both:stands} su {first} linee. Scrivi quella che intendi.
  all: Può riferirsi a tutte le unità della riga, o solo all'ultima. Dai a ogni unità la sua riga, con le sue opzioni.
  last-number: Il {number} può essere un numero di unità o un prezzo. Scrivi "{number} x" prima della truppa, o "punti" dopo il prezzo.
  pieces: Può essere "{number} x {defence}", oppure la spesa di {number:points}. Scrivi il numero di elementi con una "x".
  numbering: Il {number} può contare le unità o solo numerare la riga. Scrivi "{number} x" oppure "{number}.".
  column: La colonna "{heading}" può contare le unità o solo numerare le righe. Intitolala "Quantità" oppure "Riga".
  label: "\"{name}\" può essere il comandante di un nuovo gruppo, o solo un nome per ciò che segue. Scrivi \"Comandante: {name}\", o toglilo."
  arm: "Può aprire un nuovo gruppo, o solo ordinare le unità del gruppo sopra. Scrivi \"Comandante: nome\" per un gruppo, o toglila."
  stray: "Viene dopo la fine dell'ultimo gruppo: può appartenere a quello o a un altro. Spostala sotto il suo comandante."
  whose: Il suo gruppo può essere dell'esercito, o di altri alleati ({ally}). Metti per ultimi i gruppi alleati e indica l'alleato in ogni intestazione.
  same-leader: "\"{name}\" può essere il comandante già indicato, o un secondo con lo stesso nome. Numera i gruppi, o tieni unite le righe di ciascuno."
  comment: Dopo "#" può essere nell'esercito o esserne esclusa. Togli il "#", o la riga.
  contradiction: Un'altra riga dice diversamente, e può essere giusta l'una o l'altra. Tienine una.
  limit: "{points:points}: può essere il limite dell'esercito, o altro. Indica il limite una volta sola, come \"Punti: 1000\"."
  year: "Può indicare l'anno dell'esercito, o un altro. Indica l'anno, come \"Anno: 216 a.C.\"."
note:
  heading: "Come è stata letta ogni riga:"
  none: "Un file di esercito non ha bisogno di spiegazioni: ogni chiave è letta com'è scritta."
  ignored-heading: "Ignorate come saluti, commenti o firme:"
  ignored: ignorata
  skipped: "ignorato: un allegato senza testo"
  unread: non capita
  decided: "{decision} {reading}"
  as: "per decisione, letta come \"{text}\":"
  and: "{first}; {second}"
  unit: "{count:units} di {troop}, {stands:stands}"
  defence: "difese: {count} × {defence}"
  group: gruppo
  total: totale scritto {points}, solo confrontato
  tally:
    leaders: "{number:leaders}, solo per confronto"
    units: "{number:units}, solo per confronto"
    stands: "{number:stands}, solo per confronto"
    defences: "difese: {number}, solo per confronto"
  columns: le intestazioni di una tabella
  label: non aggiunge nulla all'esercito
  with-options: "{says}, con {value}"
  with-front: "{says}, {value} in prima linea"
  with-name: "{says}, di nome {value}"
  with-cost: "{says}, prezzo scritto {value}"
  with-leader: "{says} di {value}"
  with-ally: "{says}, alleati: {value}"
  fact:
    army: "nome dell'esercito: {value}"
    name: "nome: {value}"
    player: "giocatore: {value}"
    list: "lista: {value}"
    year: "anno: {value:year}"
    points: "punti: {value}"
    limit: "limite di punti: {value}"
    scale: "scala: {value}"
    event: preparato per il torneo {value}
    data-name: preparato con i prezzi {value}
    data-version: preparato con la versione {value} dei prezzi
    said-points: commento che cita {value:points}
    said-year: commento che cita il {value:year}
