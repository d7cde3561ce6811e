title: Raduna un esercito
lead: Scegli una lista, poi componi l'esercito con punti e regole sempre in vista. Quando è pronto, stampa il ruolino.
search: Cerca una lista per nome o per anno
search-hint: Cartagine, 216 a.C., 1415…
found: "Liste trovate: {count}"
none: Nessuna lista corrisponde. Prova un altro nome, o un anno come 216 a.C.
others: Altre liste
no-legal-army: "Nessuna aggiunta può rendere valido questo esercito, a causa di:"
way:
  suggested: Esercito suggerito
  required: Truppe obbligatorie
  empty: Vuoto
way-about:
  suggested: Completo e valido, pronto da stampare o da modificare
  required: Solo ciò che la lista richiede; il resto lo scegli tu
  empty: Un comandante e nessuna truppa
