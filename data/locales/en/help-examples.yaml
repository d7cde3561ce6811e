about: Copy the example armies and the example event into a folder. No file is replaced.
examples: |
  musterroll examples armies
  musterroll print armies/carthage.yaml
folder: "where to put them (default: musterroll-examples)"
kept: "{path} is already there, and was kept."
