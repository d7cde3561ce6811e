"""The picture of a unit's ranks, seen from above."""

from dataclasses import dataclass
from functools import lru_cache

_WIDTH, _DEPTH, _GAP = 20, 13, 2
_LEAST_COLUMNS = 4  # so that ordinary units are all drawn to one scale
_MOST_FIGURES = 5


@dataclass(frozen=True)
class Ranks:
    """SVG path data: a rectangle for each stand, and a dot for each figure."""

    view_box: str
    stands: str
    figures: str


@lru_cache(maxsize=256)
def ranks_picture(front: int, rear: int, figures: int) -> Ranks:
    columns, figures = max(front, rear, _LEAST_COLUMNS), min(figures, _MOST_FIGURES)
    stands, dots = [], []
    for rank, count in enumerate((front, rear)):
        for at in range(count):
            x, y = (at + (columns - count) / 2) * (_WIDTH + _GAP), rank * (_DEPTH + _GAP)
            stands.append(f"M{x:g} {y}h{_WIDTH}v{_DEPTH}h-{_WIDTH}z")
            for figure in range(1, figures + 1):
                dots.append(f"M{x + _WIDTH * figure / (figures + 1):.1f} {y + _DEPTH / 2}h0")
    view_box = f"0 0 {columns * (_WIDTH + _GAP) - _GAP} {2 * _DEPTH + _GAP}"
    return Ranks(view_box, "".join(stands), "".join(dots))
