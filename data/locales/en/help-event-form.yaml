about: "Make a workbook in which players enter an army of one list, with drop-downs and live totals.\nFilled in, it is checked like any other army."
examples: |
  musterroll event form carthage
  musterroll event form carthage --event spring-open.yaml -o carthage.xlsx
list: the list, by its id or its name
output: "the workbook to write (default: LIST-form.xlsx)"
