about: Avvia il compositore di eserciti e lo apre nel browser. Gli eserciti restano salvati nel browser.
examples: |
  musterroll serve
  musterroll serve --data miei-prezzi --event laurel-cup
  musterroll serve --host 0.0.0.0
host: "l'indirizzo su cui ascoltare (predefinito: 127.0.0.1, solo questo computer; 0.0.0.0 ammette i telefoni della tua rete)"
port: "la porta (predefinita: 8216); il browser tiene eserciti separati per ogni porta"
no-browser: non aprire il browser
public-url: l'indirizzo a cui gli altri raggiungono il compositore, quando è dietro un proxy
