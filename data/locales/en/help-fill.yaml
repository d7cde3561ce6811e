about: |
  Complete an army up to its points limit (with none, the standard game's).
  All that you chose stays. Units and leaders are added so that the army is
  legal and as near to the limit as it can be. The army is written in YAML.
examples: |
  musterroll fill army.yaml -o full.yaml
  musterroll fill army.yaml --points 1200 -o larger.yaml
  musterroll fill army.yaml --owned my-figures.csv -o full.yaml
