about: "Say which of two armies deploys first: the one that spent more on fixed defences."
examples: |
  musterroll deploy rome.yaml carthage.yaml
  musterroll deploy rome.yaml carthage.yaml --dice 7,9
  musterroll deploy rome.yaml carthage.yaml -o match.pdf
b: the opposing army
dice: each side's dice total, used on a tie only
json: the answer as a JSON object
output: also write a match sheet, with the defences, the order of deployment and the frontages
