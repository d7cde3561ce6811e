"""What a unit's size means on the table: its frontage, and the hits that it bears."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from musterroll.domain import sizes
from musterroll.domain.game import Game, Scale
from musterroll.domain.limits import UnitLimits
from musterroll.domain.pricing import Stand, default_front, unit_points
from musterroll.domain.values import HUNDREDTH


def hits_to_fatigue(stands: int) -> int:
    """A unit bears as many hits as it has stands; they then become one fatigue point."""
    return stands


def hits_to_rout(stands: int, fatigue_limit: int) -> int:
    return hits_to_fatigue(stands) * fatigue_limit


def frontage_mm(front: int, scale: Scale) -> int:
    return front * scale.stand_width_mm


@dataclass(frozen=True)
class UnitSize:
    stands: int
    front: int
    points: Decimal
    frontage_mm: int
    hits_to_fatigue: int
    hits_to_rout: int

    @property
    def points_per_hit(self) -> Decimal:
        """To a hundredth. It is for comparing sizes, and enters no total."""
        return (self.points / self.hits_to_rout).quantize(HUNDREDTH, ROUND_HALF_UP)


def unit_sizes(game: Game, stand: Stand, limits: UnitLimits, scale: Scale) -> list[UnitSize]:
    """Every legal size of a unit of such stands, with the widest front that it may have."""
    allowed = limits.stands_per_unit
    found = []
    for stands in range(allowed.min, min(allowed.max or sizes.STANDS, sizes.STANDS) + 1):
        front = default_front(stands, limits.front_rank)
        found.append(
            UnitSize(
                stands=stands,
                front=front,
                points=unit_points(game, stand, stands),
                frontage_mm=frontage_mm(front, scale),
                hits_to_fatigue=hits_to_fatigue(stands),
                hits_to_rout=hits_to_rout(stands, stand.fatigue_limit),
            )
        )
    return found
