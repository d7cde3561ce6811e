"""The game itself: no files, no printing, no sentences."""
