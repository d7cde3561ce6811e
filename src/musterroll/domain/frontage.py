"""How much of the table an army fills in one line, and the men that it stands for."""

from dataclasses import dataclass
from fractions import Fraction

from musterroll.domain.game import Game, Scale, Table
from musterroll.domain.pricing import PricedArmy, PricedGroup
from musterroll.domain.unit_sizes import frontage_mm

MM_PER_INCH = Fraction("25.4")
INCHES_PER_FOOT = 12


def table_width_mm(table: Table) -> Fraction:
    return table.width_feet * INCHES_PER_FOOT * MM_PER_INCH


@dataclass(frozen=True)
class Frontage:
    groups: tuple[tuple[int, ...], ...]
    """The width of each unit of each group, in millimetres."""
    mm: int
    inches: Fraction
    yards: Fraction
    men_abreast: Fraction
    """In close order."""
    figures: int | None
    """None if the data does not give the figures of every stand."""
    men: int | None
    most_men: int | None


def _unit_widths(group: PricedGroup, scale: Scale) -> tuple[int, ...]:
    return tuple(
        frontage_mm(entry.stands - entry.rear, scale)
        for entry in group.entries
        for _ in range(entry.count)
    )


def _figures(army: PricedArmy, game: Game) -> int | None:
    total = 0
    for entry in army.entries:
        each = game.profiles[entry.stand.profile].figures if entry.stand else None
        if each is None:
            return None
        total += each * entry.all_stands
    return total


def frontage_of(army: PricedArmy, game: Game, scale: Scale) -> Frontage:
    """With every unit's front rank side by side, and no gaps."""
    groups = tuple(_unit_widths(group, scale) for group in army.groups)
    mm = sum(map(sum, groups))
    inches = mm / MM_PER_INCH
    yards = inches * scale.yards_per_inch
    figures, play = _figures(army, game), game.play
    return Frontage(
        groups=groups,
        mm=mm,
        inches=inches,
        yards=yards,
        men_abreast=yards / play.yards_per_man,
        figures=figures,
        men=figures and figures * play.men_per_figure,
        most_men=figures and figures * play.most_men_per_figure,
    )
