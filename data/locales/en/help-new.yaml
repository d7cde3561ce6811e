about: Write a legal army from a list, with comments that explain how to change it.
examples: |
  musterroll new carthage -o army.yaml
  musterroll new carthage --year "216 BC" --points 750 -o army.yaml
  musterroll new macedon --event laurel-cup -o entry.yaml
list: the list, by id or name; "musterroll lists" shows them
year: "the army's year, such as 216BC or 1415 (default: a typical one)"
