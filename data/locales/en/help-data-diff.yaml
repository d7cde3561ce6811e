about: "Show what changed from an old data folder to a new one, and what that does to armies.\nWith one folder, the old data is ours, or that of --data. \"shipped\" stands for ours.\nExit status: that of the armies' new verdicts, as for check; with no armies, 0."
examples: |
  musterroll data diff my-prices
  musterroll data diff last-year this-year
  musterroll data diff last-year this-year army.yaml other.yaml
folder: the old data folder or, if it is the only one, the new
rest: the new data folder, then any armies to price with both
