"""The names by which files that we wrote are known when they come back. They never change."""

ROSTER_ATTACHMENT = "musterroll-army.json"
"""The army, attached to its PDF roster."""

LOOKUP_SHEET = "musterroll"
"""Alone in A1 of the sheet that feeds an entry form's drop-downs, which is no part of the army."""
