value: "{key}: {cause}"
unknown-key: Chiave sconosciuta "{key}".
missing-key: La chiave "{key}" manca o è vuota. Aggiungila.
repeated-key: La chiave "{key}" è ripetuta; è anche alla riga {first}. Tienine una, o inizia una nuova voce con "- ".
newer: Questo file ha il formato {found} e richiede un musterroll più recente; questo legge il formato {most}. Aggiorna musterroll.
empty: Il file è vuoto. Controlla che sia stato salvato.
not-mapping: "Il file non contiene chiavi con valori, come \"name: …\". Controlla che sia il file giusto."
missing: Il file non esiste. Controlla nome e cartella.
folder: È una cartella, non un file. Indica un file al suo interno.
forbidden: Non hai il permesso di leggere questo file.
failed: Impossibile aprire il file ({cause}).
not-text: Non è un tipo di file che musterroll legge. Salvalo come testo semplice.
too-large: Il file supera il limite di {megabytes} MB per il suo tipo. Controlla che sia il file giusto.
aliases: Gli alias del file (*nome) si espandono oltre il limite di {megabytes} MB. Scrivi i valori per esteso.
values: Il file supera il limite di {most} valori, contando ciò che ripetono gli alias (*nome). Controlla che sia il file giusto.
nesting: Il file è annidato oltre il limite di {most} livelli. Controlla parentesi e rientri.
key-not-text: Qui una chiave non è testo semplice. Controlla le parentesi e metti tra virgolette il testo che ne contiene.
alias: "\"*{name}\" non rimanda a nulla di precedente. Se è testo, mettilo tra virgolette."
documents: Qui, dopo "---", inizia un secondo documento. Tienine uno per file.
yaml: Non è YAML valido ({cause}). Controlla qui rientri, parentesi e virgolette, e metti tra virgolette il testo con i due punti.
yaml-tab: Questa riga rientra con una tabulazione, che YAML non ammette. Usa gli spazi.
json: Non è JSON valido ({cause}). Controlla qui virgole, parentesi e virgolette.
control: Questa riga contiene un carattere di controllo invisibile. Riscrivila.
