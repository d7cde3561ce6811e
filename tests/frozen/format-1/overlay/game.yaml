format: 1
name: Club prices
costs: {leader: 33, unit: 2}
profiles:
  heavy-foot: {cost: 11}
grades:
  C: {cost: 0}
remove: [lists.swiss]
