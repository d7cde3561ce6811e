title: Muster an army
lead: Choose a list, then build with the points and the rules in view. Print the roster when it is ready.
search: Find a list by name or year
search-hint: Carthage, 216 BC, 1415…
found: "Lists found: {count}"
none: No list fits. Try another name, or a year such as 216 BC.
others: Other lists
no-legal-army: "Nothing that could be added makes this army legal, because of:"
way:
  suggested: Suggested army
  required: Required troops
  empty: Empty
way-about:
  suggested: Complete and legal, ready to print or to change
  required: Only what the list asks for; you choose the rest
  empty: One leader and no troops
