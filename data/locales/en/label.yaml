unit: A unit of {troop}
named-unit: "{name} ({troop})"
group: Group {number}
named-group: Group {number} ({leader})
ally: Allies from {name}
option: "{troop} ({option})"
data: "{name}"
data-version: "{name}, version {version}"
