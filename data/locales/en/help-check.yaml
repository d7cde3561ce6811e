about: "Price armies and say everything that is wrong with them.\nAn army may be YAML, JSON, typed text, CSV, a workbook, a document, a PDF or a mail.\nExit status: 0 legal, 1 not legal, 2 unreadable."
examples: |
  musterroll check army.yaml
  musterroll check army.yaml --event spring-open.yaml
  musterroll check one.yaml two.yaml --points 800 --json
  musterroll check entry.eml --explain
armies: army files; - is standard input
json: one JSON object a line for each army
explain: show how each line of a typed list or a sheet was read
list: the list to assume if the file names none
pick: which reading to take, if the file holds several armies
