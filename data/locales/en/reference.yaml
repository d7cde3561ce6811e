title: Quick reference
turn: The turn
turn-about: A has the initiative, and B is the opponent. A turn is {minutes} minutes. Equal rolls are rolled again.†
terrain: Terrain
deployment: Deployment
deployment-ours: Equal rolls are rolled again, and the army with more groups finishes alone.†
command: "Command radius: {inches} inches"
hits: Hits, fatigue and rout
hits-about: A unit bears as many hits as it has stands; they then become 1 fatigue point, and further hits carry over.† At its fatigue limit it routs.
limits: Limits by grade:†
limits-vary: "Some troops differ: see the roster."
morale: Morale from shooting
morale-about: A unit under fire tests at its first hit, and again at its first fatigue point.
shooting: Shooting
shoot:
  nearest: Stand by stand, at the nearest target.
  neighbours: A stand that sees the target lets its neighbours shoot too.
  to-hit: "A die hits on or under a number that depends on weapon and target: see your rule book."
  indirect: Indirect fire exists, and rear ranks of formed units shoot.
cover-ours: Round to the nearest die.†
scales: Scales, and ranges in inches
yards: Yards
inch: Yards to 1 inch
stand: Width of a stand†
scale-about: A figure is about {men} men, at most {most}. In close order a soldier has {yards} yd of front.
tables: Tables run from {small_depth}×{small_width} to {depth}×{width} ft.
ours: † Not in the source, a player's review of the rules. It has no to-hit, movement, melee or morale table, so this page has none; of the ranges it gives only the bow's.
origin:
  ours: The other ranges and the fatigue limits are unofficial and model-written.
  mixed: Ranges and fatigue limits are from {data}; any that it takes from musterroll are unofficial and model-written.
  own: Ranges and fatigue limits are from {data}.
