# A fictional event, model-written as an example: small games that end within an evening.
# At 500 points every list's minimums and maximums of stands and defences are halved.
name: Tin Soldiers Club Night
points: 500
leaders: {max: 2}
limits:                                 # laid over the game's; the others stay as they are
  stands_per_unit: {max: 4}             # small units rout sooner
  units_per_leader: {max: 8}
defence_points: {max: 20}
