"""Bytes to armies, events and catalogues, each value with its line or cell."""
