name: {en: Open, it: Libera}
aliases: [Open list, Lista libera]
notes:
  en: >-
    Every profile with any grade, weapon and ability, and every defence, for an army that has no
    list of its own. It follows the game's tables, so your own profiles appear in it. An event
    allows it only by naming it.
  it: >-
    Ogni profilo con qualsiasi grado, arma e abilità, e ogni difesa, per un esercito che non ha una
    lista propria. Segue le tabelle del gioco, quindi vi compaiono anche i tuoi profili. Un torneo
    la ammette solo se la nomina.
open: {grade: C}
