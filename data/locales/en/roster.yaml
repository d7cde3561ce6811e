page: page {page} of {pages}
player: Player
list: List
year: Year
scale: Scale
total: Total
of-limit: of {limit:points}
no-limit: no points limit set
counts: "{groups:groups}, {units:units}"
deployment-rule: Whoever spent more on fixed defences deploys a group first, in the centre; then the players alternate. On a tie each rolls {dice}, and the higher roll starts.
errors: Errors
warnings: Warnings
number: No.
unit: Unit
at-unit: "Unit {first}."
at-units: "Units {first}–{last}."
ranks: Ranks
price: Stands × price = points
hits: Hits
fatigue: Fatigue, to rout
group-sum: units {units} + leader {leader} =
unknown-troop: not in the list, and not priced
sum: The sum
points: Points
to-pack: To pack
stands: Stands
figures: Figures
