about: "Say which of two armies deploys first: the one that spent more on fixed defences."
examples: |
  musterroll deploy rome.yaml carthage.yaml
  musterroll deploy rome.yaml carthage.yaml --dice 7,9
b: the opposing army
dice: each side's dice total, used on a tie only
json: the answer as a JSON object
