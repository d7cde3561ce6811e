heading: "Prima: {old}. Dopo: {new}."
same: Nessuna differenza in prezzi, limiti, liste o tornei.
added: voce aggiunta
removed: voce tolta
empty: (niente)
now-yours: "Stessa cifra, ma non più tra i prezzi non ufficiali: {prices}."
now-ours: "Stessa cifra, ma ora tra i prezzi non ufficiali: {prices}."
old: Prima
new: Dopo
change: Diff.
total: Totale
cleared: "Non vale più:"
verdict:
  same: "Esito invariato:"
  changed: "Esito cambiato:"
