"""Who deploys first."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from musterroll.domain.game import Dice
from musterroll.domain.pricing import ZERO
from musterroll.domain.review import Review

Side = Literal["a", "b"]


@dataclass(frozen=True)
class DefenceTotal:
    points: Decimal
    complete: bool


@dataclass(frozen=True)
class Deployment:
    first: Side | None
    reason: Literal["defences", "dice", "tie", "incomplete"]
    a: DefenceTotal
    b: DefenceTotal
    dice: tuple[int, int] | None = None
    """The rolls, if they were needed."""


def defence_total(review: Review) -> DefenceTotal:
    if review.army is None:
        return DefenceTotal(ZERO, complete=False)
    return DefenceTotal(review.army.defence_points, review.army.defences_complete)


def possible_rolls(dice: Dice) -> range:
    return range(dice.count, dice.count * dice.sides + 1)


def higher_side(a: Decimal | int, b: Decimal | int) -> Side | None:
    if a == b:
        return None
    return "a" if a > b else "b"


def who_deploys_first(
    a: DefenceTotal, b: DefenceTotal, dice: tuple[int, int] | None = None
) -> Deployment:
    if not (a.complete and b.complete):
        return Deployment(None, "incomplete", a, b)
    if first := higher_side(a.points, b.points):
        return Deployment(first, "defences", a, b)
    first = higher_side(*dice) if dice else None
    return Deployment(first, "dice" if first else "tie", a, b, dice)
