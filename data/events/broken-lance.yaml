# A fictional event, model-written as an example: a medieval tournament that wants battles in the
# open field. It names no lists, so any but the open one will do if the army's year fits.
name: Broken Lance Trophy
points: 1000
years: {from: 1250, to: 1500}
banned:
  - war-wagons                          # a profile, in any list; the Hussites cannot do without it
  - heavy-artillery                     # a profile too, even when an option gives it
  - naphtha-throwers                    # a troop
defence_points: {max: 40}               # 16 stakes, or 4 entrenchments
leaders: {max: 3}
armies_per_player: 2                    # each player may enter two armies
