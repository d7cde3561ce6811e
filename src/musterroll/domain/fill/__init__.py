"""Completing an army: HiGHS finds the highest total, then taste picks among the armies at it."""
