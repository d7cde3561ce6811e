"""The game's procedures in words, shared by the reference, the match sheet and play mode."""

from fractions import Fraction

from musterroll.domain.deployment import Placement
from musterroll.domain.game import Game, Play
from musterroll.domain.turn import STEPS
from musterroll.output.messages import Translator
from musterroll.output.wording import dice_name


def steps(game: Game, say: Translator, a: str = "A", b: str = "B") -> list[str]:
    """The steps of a turn. `a` is the player with the initiative."""
    return [say(f"rules.step.{step}", a=a, b=b, dice=dice_name(game)) for step in STEPS]


def cover_rule(play: Play, say: Translator) -> str:
    return say("rules.cover", cut=str(play.cover_cut))


def removal_rule(play: Play, say: Translator) -> str:
    terrain = play.terrain
    return say("rules.removal", first=terrain.first_removal, answer=terrain.answering_removal)


def placement_note(placement: Placement, say: Translator) -> str:
    if placement.in_centre:
        return say("rules.in-centre")
    return say("rules.alone") if placement.alone else ""


def whole(number: int | Fraction, say: Translator) -> str:
    """Rounded, and with its thousands marked."""
    return f"{round(number):,}".replace(",", say("rules.thousands-mark"))
