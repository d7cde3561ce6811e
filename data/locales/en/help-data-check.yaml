about: "Find mistakes in your prices and lists, and name the prices in use that are still ours.\nExit status: 0 no mistakes, 1 mistakes, 2 the data cannot be used until it is mended."
examples: |
  musterroll data check my-prices
  musterroll data check prices.xlsx
source: "a data folder, or a prices workbook (default: the data in use)"
