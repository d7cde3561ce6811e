"""Reviews to something to look at."""
