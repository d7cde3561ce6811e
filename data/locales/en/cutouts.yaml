group: G{number}
labels: Labels
labels-advice: "Each label is {mm} mm wide, like a stand. Print at 100% (actual size), not \"fit to page\". FP: the fatigue points at which the unit routs."
label-facts: "{stands:stands} · {limit} FP"
cards: Unit cards
cards-advice: When the hit boxes are full, rub them out and tick a fatigue box. At the last fatigue box the unit routs.
rank: "{stands:stands} in one rank"
ranks: "{stands:stands}: {front} in front, {rear} behind"
morale: "Morale tests from shooting:"
first-hit: at the first hit
first-fatigue: at the first fatigue point
