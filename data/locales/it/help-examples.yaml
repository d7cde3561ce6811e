about: Copia gli eserciti e il torneo di esempio in una cartella. Nessun file viene sostituito.
examples: |
  musterroll examples armies
  musterroll print armies/carthage.yaml
folder: "dove metterli (predefinita: musterroll-examples)"
kept: "{path} c'è già ed è stato lasciato com'è."
