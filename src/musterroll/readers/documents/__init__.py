"""Each kind of file, to lines and rows. Nothing here knows what an army is."""
