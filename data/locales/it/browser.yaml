close: Chiudi
undo: Annulla
server:
  silent: Il server non risponde. Controlla che "musterroll serve" sia ancora avviato. Non si è perso nulla.
  failed: Il server non ci è riuscito (stato {status}). Riprova.
  too-large: È più di quanto il server accetti. Invia meno file, o file più piccoli.
storage:
  full: La memoria di questo browser è piena e non si può salvare altro. Elimina gli eserciti che non ti servono più.
  blocked: Questo browser non permette al compositore di salvare. Consenti a questo sito di memorizzare dati.
  damaged: Questo esercito salvato è danneggiato e non si può aprire. Resta com'è, e puoi scaricarlo.
  newer: Questo esercito è stato salvato da un musterroll più recente e richiede quella versione. Resta com'è.
  missing: In questo browser non c'è questo esercito. Può essere stato eliminato, o salvato in un altro browser; per trasferire un esercito usa un link di condivisione.
