waiting: Il server non risponde, quindi lo schermo non è aggiornato. Ogni tocco è conservato e comparirà al suo ritorno.
unsaved: "La memoria del browser è piena o bloccata. La partita continua, ma solo in questa scheda: non chiuderla."
gone: Quell'esercito non è più in questo browser. Ricarica la pagina e scegli di nuovo.
damaged: La partita salvata per questo esercito è danneggiata. Resta com'è finché non ne inizi una nuova.
newer: La partita salvata per questo esercito richiede un musterroll più recente. Resta com'è finché non ne inizi una nuova.
download: Scaricala
