about: "Price armies and say everything that is wrong with them.\nExit status: 0 legal, 1 not legal, 2 unreadable."
examples: |
  musterroll check army.yaml
  musterroll check army.yaml --event spring-open.yaml
  musterroll check one.yaml two.yaml --points 800 --json
armies: army files; - is standard input
json: one JSON object a line for each army
