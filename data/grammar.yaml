# The words of typed lists and sheets, in English and Italian together, since players mix them.
# Letter case, accents, spaces and hyphens do not matter, and the longest phrase wins.
# The names of troops, options, defences and lists are not here: they come from the data.

numbers:
  1: one, uno, una, un, single
  2: two, due, pair of, coppia di
  3: three, tre
  4: four, quattro
  5: five, cinque
  6: six, sei
  7: seven, sette
  8: eight, otto
  9: nine, nove
  10: ten, dieci
  11: eleven, undici
  12: twelve, dozen, dodici
  13: thirteen, tredici
  14: fourteen, quattordici
  15: fifteen, quindici
  16: sixteen, sedici

ordinals:
  1: first, 1st, primo, prima, 1°, I
  2: second, 2nd, secondo, seconda, 2°, II
  3: third, 3rd, terzo, terza, 3°, III
  4: fourth, 4th, quarto, quarta, 4°, IV
  5: fifth, 5th, quinto, quinta, 5°, V
  6: sixth, 6th, sesto, sesta, 6°, VI

words:
  # In a unit
  times: x, ×, ✕, times
  unit: unit, units, unità, u., reparto, reparti, regiment, regiments
  stand: >-
    stand, stands, base, bases, st, sts, std, stds, b, element, elements,
    basetta, basette, basi, bas, elemento, elementi
  piece: piece, pieces, section, sections, set, sets, length, lengths, pezzo, pezzi, sezione, sezioni, tratto, tratti
  points: pt, pt., pts, pts., point, points, ap, p, punto, punti, pti, p.ti, cost, costs, costing, costo
  figures: figure, figures, figs, models, miniatures, miniature, modelli
  front: >-
    front, in front, in the front, at the front, up front, front rank, in front rank, in the front rank,
    in the first rank, first rank, wide, frontage, abreast, across, fronte, di fronte, sul fronte, davanti,
    prima linea, in prima linea, prima fila, in prima fila
  rear: >-
    behind, rear, back, in rear, in the rear, at the back, rear rank, in the rear rank, second rank,
    in the second rank, dietro, seconda linea, in seconda linea, seconda fila, in seconda fila
  ranks: ranks, deep, linee, file, ranghi
  each: each, ea, per, apiece, ciascuna, ciascuno, ognuna, ognuno, cad, l'una, l'uno
  of: of, di, da, del, della, dei, degli, delle, dello, d
  in: in
  article: a, an, another, un'altra
  with: with, w/, armed with, con
  all: all, both, tutti, tutte, entrambi, entrambe
  filler: >-
    the, also, as, upgraded to, option, options, no options, anche, opzione, opzioni, senza opzioni
  grade: grade, class, grado, classe
  number-sign: n°, n., nr, nr., no., num.
  and: and, plus, &, e, ed, più
  named: named, called, name, nome, chiamata, detta
  none: none, no, nil, n/a, nothing, nessuna, nessuno, niente, nulla

  # In a heading
  leader: >-
    leader, general, commander, sub-general, sub-commander, sub-leader, CinC, C-in-C, commander in chief,
    led by, commanded by, lider, comandante, generale, sottogenerale, comandante in capo, guidato da, comandato da
  leaders: leaders, generals, commanders, comandanti, generali
  group: group, command, corps, division, battle group, battle, cmd, grp, gruppo, comando, corpo, divisione, schiera
  group-letter: c, g
  wing: >-
    left, right, centre, center, left wing, right wing, left flank, right flank, vanguard, van, rearguard,
    main body, main battle, reserve, cavalry wing, ala sinistra, ala destra, centro, sinistra, destra,
    fianco sinistro, fianco destro, avanguardia, retroguardia, riserva
  ally: >-
    ally, allies, allied, allied contingent, allies from, allied from, alleato, alleata, alleati, alleate,
    contingente alleato
  defences: >-
    defence, defences, defense, defenses, fixed defence, fixed defences, fixed defenses, field defences,
    fortifications, field fortifications, difesa, difese, difesa fissa, difese fisse, fortificazioni
  total: >-
    total, totals, total points, total points spent, total spent, points spent, points used, punti spesi,
    total cost, points total, tot, sum, spent, totale, totale punti, punti totali, costo totale, somma
  grand-total: grand total, army total, total army, overall total, totale generale, totale esercito, totale armata, totale complessivo
  subtotal: subtotal, group total, command total, subtotale, parziale, totale parziale, totale gruppo
  out-of: out of, su, limit, max, maximum, limite, massimo
  about: c., ca, ca., circa, about, around
  troops: troops, army list, order of battle, groups, commands, truppe, gruppi, composizione
  # A heading of these sorts the units of a group; it does not begin one.
  arm: >-
    infantry, foot, cavalry, horse, mounted, skirmishers, lights, artillery, core, support, mercenaries,
    auxiliaries, missile, missiles, line, front line, second line, others, other, fanteria, cavalleria,
    artiglieria, mercenari, ausiliari, supporto, altro

  # In a title
  era: BC, B.C., B.C, BCE, B.C.E., AD, A.D., A.D, CE, C.E., a.C., a.C, d.C., d.C
  army: army, list, roster, game, tournament, event, limit, esercito, armata, lista, partita, torneo, limite

  # Never chat, whatever the list: troops that it may lack, and what is said of troops.
  martial: >-
    infantry, cavalry, horsemen, knight, knights, chariot, chariots, elephant, elephants, camels, archers,
    bowmen, crossbowmen, longbowmen, spearmen, pikemen, pikes, swordsmen, slingers, skirmishers, warband,
    hoplites, legionaries, lancers, artillery, catapult, catapults, veteran, veterans, elite, levy, upgrade,
    upgraded, downgraded, trench, trenches, moat, rampart, fanteria, fanti, cavalleria, cavalieri, elefanti,
    arcieri, balestrieri, lancieri, picchieri, frombolieri, opliti, legionari, artiglieria, veterani, trincea,
    trincee, stands, bases, basetta, basette, units, unità, grade
  # In a short line, or beside a part of an army, these alter the army.
  change: >-
    drop, dropped, remove, removed, delete, deleted, scrap, scratch, cancel, ignore, replace, replaced, swap,
    swapped, add, added, change, changed, merge, split, move, make, double, doubled, twice, ditto, idem, same,
    meant, should be, should read, as above, another, extra, more, less, fewer, minus, not taken, not used, left out, benched, excluded, escluso, esclusa, esclusi,
    unused, optional, dismounted,
    togli, togliere, tolgo, tolto, tolta, rimuovi, elimina, cancella, ignora, sostituisci, sostituire,
    aggiungi, aggiungere, aggiungo, cambia, sposta, unisci, raddoppia, uguale, come sopra, due volte,
    intendevo, volevo dire, un altro, un'altra, meno, opzionale, facoltativo, facoltativa
  # Beside a word for the list, these take it back.
  retract: disregard, ignore, withdraw, ignora, ignorate, non considerare, annulla, annullate, ritiro
  part: line, row, last one, first one, these, those, them, year, riga, ultima, ultimo, questi, queste, anno
  # A line with one of these is not a plain statement of what is in the army.
  hedge: >-
    maybe, perhaps, possibly, probably, or, if, not, no, non, without, except, instead, either, unless, was, were,
    tbc, tbd, might, forse, magari, o, oppure, se, senza, tranne, invece, anziché, era, erano
  # After some units, these may begin a second army.
  afresh: >-
    alternative, alternatively, alternate, version, draft, correction, corrected, revised, updated, old list,
    new list, previous list, second list, other list, second army, other army, backup, plan b, option a, option b,
    option 1, option 2, list 2, list b, army 2, army b, or, instead, alternativa, versione, bozza, correzione,
    corretta, aggiornata, vecchia lista, nuova lista, lista vecchia, lista nuova, lista precedente,
    seconda lista, lista 2, oppure
  farewell: >-
    cheers, thanks, thank you, thx, regards, best, best wishes, sincerely, yours, see you, bye, sent from,
    sent from mail, ciao, grazie, saluti, cordiali, cordialmente, a presto, ci vediamo, inviato da, abbraccio
  chat: >-
    in general, general question, general manager, in generale, direttore generale,
    hi, hello, hey, dear, good, morning, evening, I, my, we, our, us, you, your, me, it, is, are, am, be, been,
    will, would, can, could, have, has, here, this, that, these, please, sorry, hope, looking, attached, luck,
    ps, p.s., note, notes, nb, comment, comments, tel, phone, mobile, mob, e-mail, club, street, road, lane, avenue,
    round, table, page, entry, re, fwd, this mail, my mail, your mail, by mail, yahoo mail, proton mail,
    salve, buongiorno, buonasera, caro, cara, gentile, io, mi, ti, ci, vi, mia, mio, miei, tua, tuo, vostra, ho,
    hai, sono, che, ecco, questa, questo, scusa, scusate, spero, allego, allegato, per favore, ho scelto, nota,
    cell, telefono, via, viale, piazza, tavolo, turno, pagina, iscrizione, la mail, questa mail, via mail, per mail,
    una mail, libero mail, mia scelta, la scelta,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, lunedì, martedì, mercoledì, giovedì,
    venerdì, sabato, domenica, january, february, march, april, may, june, july, august, september, october,
    november, december, gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre,
    novembre, dicembre, states, stages, speaks, shouts, pitch, starts

# What a cell may hold in place of a value.
cells:
  ditto: 〃, ", ditto, idem, same, as above, come sopra
  left-out: out, cut, off, fuori
  empty: "-, --, –, —, /, none, n/a, no, false, nessuna, nessuno, falso"
  ticked: x, yes, y, true, 1, ✓, ✔, sì, si, s, vero

# What stands before a colon, or in the cell to the left of a value.
keys:
  army: army, army name, name of army, title, esercito, nome esercito, nome dell'esercito, armata, titolo
  name: name, nome
  player: >-
    player, player name, player's name, your name, entrant, giocatore, giocatrice, nome giocatore,
    nome del giocatore, nome e cognome, partecipante
  list: list, army list, list name, list used, faction, nation, lista, lista d'esercito, lista esercito, fazione
  year: year, army year, army date, year of army, list year, anno, anno dell'esercito
  date: date, period, data, periodo, epoca
  points: points, pts, size, army size, point value, points value, army points, punti, punteggio
  limit: >-
    limit, points limit, point limit, max points, maximum points, max, budget, agreed points, game size,
    points allowed, points available, punti disponibili, limite, limite punti, limite di punti, punti massimi
  scale: scale, figure scale, scala
  event: event, tournament, competition, torneo, evento
  data-name: prices, prezzi
  data-version: prices version, versione dei prezzi
  # Worked out by the player from the army, and no part of it.
  derived: >-
    remaining, points remaining, points left, unspent, left over, fingerprint, defence points, defense points,
    rimanenti, punti rimanenti, punti rimasti, punti restanti, impronta,
    punti difese, punti difesa
  units-tally: units, total units, number of units, no of units, totale unità, numero di unità, unità totali
  stands-tally: >-
    stands, bases, total stands, total bases, number of stands, number of bases, basette, totale basette,
    numero di basette, basette totali
  contact: >-
    from, to, cc, sent, subject, reply-to, message-id, e-mail, mail, tel, phone, mobile, club, address, da, a,
    inviato, oggetto, telefono, cellulare, cell, indirizzo, circolo, associazione

# The headings of a table.
columns:
  group: group, command, corps, division, wing, group no, command no, cmd, grp, gruppo, comando, corpo
  leader: leader, general, commander, leader name, lider, comandante, generale
  ally: ally, allies, allied list, alleato, alleati, lista alleata
  troop: >-
    troop, troops, troop type, troop name, unit type, troop or defence, truppa, truppe, tipo di truppa, tipo truppa,
    tipo di unità, truppa o difesa
  defence: defence, defences, defense, defenses, fixed defences, difesa, difese, difese fisse
  kind: type, description, item, tipo, descrizione, voce
  name: name, unit name, nome, nome unità, nome dell'unità
  options: >-
    option, options, upgrade, upgrades, extras, grade, class, quality, morale, weapon, weapons, equipment, abilities, special,
    opzione, opzioni, grado, classe, qualità, arma, armi, abilità, equipaggiamento
  count: >-
    units, count, qty, quantity, no of units, number of units, num units, n units, how many, x, pieces, pezzi, units or pieces,
    quantità, qtà, n unità, numero unità, numero di unità, n di unità, unità o elementi
  # These may count the units, or only number the rows.
  unit: "unit, unità, #, no, n, nr, num, number, numero, unit no"
  stands: >-
    stands, stand, bases, base, size, unit size, elements, stands per unit, bases per unit, stands/unit, bases/unit,
    stands each, bases each, no of stands, no of bases, number of stands, number of bases, basette, basi, elementi,
    basette per unità, n basette, numero basette, numero di basette
  all-stands: total stands, total bases, totale basette, basette totali
  front: front, front rank, in front, frontage, width, first rank, prima linea, in prima linea, fronte, prima fila
  rear: rear, rear rank, second rank, behind, seconda linea, seconda fila
  ranks: ranks, formation, linee, formazione
  cost: cost, points, pts, price, costo, punti, prezzo
  total: total, total cost, total points, total pts, points total, pts total, line total, subtotal, totale, costo totale, punti totali, totale punti
  derived: >-
    cost per stand, points per stand, pts per stand, cost/stand, pts/stand, points/stand, per stand, stand cost,
    cost per base, points per base, pts per base, cost/base, pts/base, points/base, per base, base cost, each,
    cost each, points each, pts each, unit cost, cost per unit, points per unit, unit price, min, max, figures, miniature,
    fatigue, fatigue limit, group total, running total, check, id, row, costo per basetta, punti per basetta,
    costo/basetta, punti/basetta, costo basetta, costo unitario, costo per unità,
    fatica, punti fatica, pf, controllo, riga
  notes: note, notes, comment, comments, remarks, nota, commento, commenti
