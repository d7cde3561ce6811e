about: Mostra le liste, le truppe con prezzi e limiti di una lista, o le taglie di unità di una truppa a confronto.
examples: |
  musterroll lists
  musterroll lists --search rome --year "216 BC"
  musterroll lists --period late-medieval
  musterroll lists carthage --points 600
  musterroll lists carthage -o carthage.pdf
  musterroll lists carthage elephants
list: id o nome di una lista; parte di un nome avvia una ricerca
troop: un tipo di truppa di quella lista
search: solo le liste con queste parole nel nome o nel periodo
year: solo ciò che è disponibile in quest'anno, come "216 a.C." o 1415
period: solo le liste di questo periodo
scale: la scala delle miniature, per gittate e fronte
json: un oggetto JSON per riga, per ogni lista o ogni truppa
output: stampa la lista in questo file
event: solo le liste ammesse da un torneo, con i suoi limiti
points: adatta i limiti a una partita di questa grandezza
