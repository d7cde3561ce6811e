# A fictional event, model-written as an example, with a dozen entries in entries/.
name: Olive Branch Open
points: 600
years: {from: 500 BC, to: 1 BC}
leaders: {max: 3}
defence_points: {max: 30}
