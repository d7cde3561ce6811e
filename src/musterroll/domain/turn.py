"""The turn: its steps, who has the initiative, and the time that it stands for."""

from musterroll.domain.deployment import Side, higher_side, opponent
from musterroll.domain.game import Play

STEPS = (
    "initiative",
    "a-moves",
    "a-shoots",
    "b-moves",
    "b-shoots",
    "a-shoots-late",
    "declare-charges",
    "charged-test",
    "charges-move",
    "melee",
    "morale-leader",
    "morale-melee",
    "morale-rout",
    "remove-routed",
    "break-offs",
    "recovery",
)
"""A is the player with the initiative."""


def initiative_winner(a: int, b: int) -> Side | None:
    """The lower roll wins. None for equal rolls, which are rolled again."""
    higher = higher_side(a, b)
    return higher and opponent(higher)


def turn_minutes(turn: int, play: Play) -> tuple[int, int]:
    """The minutes since the battle began, at the start and at the end of a turn."""
    return (turn - 1) * play.minutes_per_turn, turn * play.minutes_per_turn
