about: "Turn a workbook from \"musterroll data export\" into a data folder, to use with --data.\nIf anything is wrong, its sheet and cell are named and nothing is written."
examples: |
  musterroll data import prices.xlsx -o my-prices
  musterroll print army.yaml --data my-prices
workbook: the edited workbook, as xlsx, ods or xls
output: "the folder to write (default: the workbook's name)"
replace: also replace data files that you wrote or edited there, keeping each as a .bak file
