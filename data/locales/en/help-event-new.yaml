about: Write an event file, with every rule explained in a comment.
examples: |
  musterroll event new "Spring Open" --points 1000 --freeze
  musterroll event new "Punic Wars" --from "264 BC" --to "146 BC" -o punic/event.yaml
  musterroll event new "Club Night" --points 500 --lists carthage,republican-rome
name: the event's name
output: "the file to write, or its folder (default: event.yaml)"
points: "the points limit (default: the standard game's)"
from: the earliest year allowed
to: the latest year allowed
lists: "the lists allowed (default: all but the open ones)"
freeze: copy today's prices and lists beside the event, so that no update changes a verdict
