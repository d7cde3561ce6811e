heading: "Old: {old}. New: {new}."
same: No price, limit, list or event differs.
added: added
removed: removed
empty: (none)
now-yours: "The same figure, but no longer unofficial: {prices}."
now-ours: "The same figure, but now unofficial: {prices}."
old: Old
new: New
change: Change
total: Total
cleared: "No longer so:"
verdict:
  same: "Verdict unchanged:"
  changed: "Verdict changed:"
