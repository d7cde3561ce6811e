"""Whole jobs, from files to results, shared by the command line, the web and the API."""
