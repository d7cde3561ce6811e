value: "{key}: {cause}"
unknown-key: Unknown key "{key}".
missing-key: The key "{key}" is missing or empty. Add it.
repeated-key: The key "{key}" is repeated; it is also on line {first}. Keep one, or start a new entry with "- ".
newer: This file has format {found} and needs a newer musterroll; this one reads format {most}. Update musterroll.
empty: The file is empty. Check that it was saved.
not-mapping: "The file does not hold keys with values, such as \"name: …\". Check that it is the right file."
missing: There is no such file. Check its name and folder.
folder: This is a folder, not a file. Name a file in it.
forbidden: You have no permission to read this file.
failed: The file cannot be opened ({cause}).
not-text: This is not a kind of file that musterroll reads. Save it as plain text.
too-large: The file is past the limit of {megabytes} MB for its kind. Check that it is the right file.
aliases: The file's aliases (*name) expand past the limit of {megabytes} MB. Write the values out.
values: The file holds more than the limit of {most} values, counting what its aliases (*name) repeat. Check that it is the right file.
nesting: The file is nested past the limit of {most} levels. Check its brackets and indentation.
key-not-text: A key here is not plain text. Check the brackets, and put text that has any in quotes.
alias: "\"*{name}\" refers to nothing above it. If it is text, put it in quotes."
documents: A second document starts here, after "---". Keep one in each file.
yaml: This is not valid YAML ({cause}). Check the indentation, brackets and quotes here, and put text that has a colon in quotes.
yaml-tab: This line is indented with a tab, which YAML does not allow. Use spaces.
json: This is not valid JSON ({cause}). Check the commas, brackets and quotes here.
control: This line has an invisible control character. Type it again.
