"""What cover does to shooting."""

import math
from fractions import Fraction

from musterroll.domain.game import Play


def dice_after_cover(dice: int, play: Play) -> int:
    """The source does not say how to round: we take the nearest die, and a half up."""
    return math.floor(dice * (1 - play.cover_cut) + Fraction(1, 2))
