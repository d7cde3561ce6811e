# An event for musterroll. Only name and points are required.
# To use another rule, remove the "#" before its lines and change the values.
format: 1

# Shown on every roster and reply.
name: Club Night

# The points limit. Each list's minimums and maximums are scaled to it.
points: 500

# Every army must state a year in this period. Either end may be left out.
#years: {from: 500 BC, to: 100 BC}

# The lists allowed, for allies too ("musterroll lists" shows them).
# Without this key, every list but the open ones.
lists:
  - river-kingdom

# Troop types, or whole profiles, that nobody may field.
#banned:
#  - elephants

# How many leaders an army may have. Its list's own limit applies as well.
#leaders: {min: 2, max: 4}

# The most that an army may spend on fixed defences.
#defence_points: {max: 40}

# Laid over the game's: stands_per_unit, front_rank, units_per_leader, second_leader_from.
#limits: {stands_per_unit: {min: 4}}

# Multiplies the lists' minimums and maximums, in place of the scaling by points.
#list_scale: 2/3

# How many different armies one player may enter.
#armies_per_player: 1

# A folder of prices and lists, relative to this file. Keep the two together.
# No update of musterroll changes a frozen one ("event new --freeze").
data: event-prices
