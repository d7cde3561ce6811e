"""One module of routes for each job."""
