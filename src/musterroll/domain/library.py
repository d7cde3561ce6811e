"""Finding lists by name, year and period."""

from musterroll.domain.catalogue import Catalogue
from musterroll.domain.lists import ArmyList
from musterroll.domain.names import fold


def _is_called(army_list: ArmyList, words: str) -> bool:
    names = [fold(name) for name in (army_list.id, *army_list.words)]
    return all(any(fold(word) in name for name in names) for word in words.split())


def search_lists(
    catalogue: Catalogue, words: str = "", year: int | None = None, period: str | None = None
) -> list[ArmyList]:
    """The lists that have all the words in their names, cover the year and are of the period.

    They come by period and then by first year; those of no period come last.
    """
    periods = [*catalogue.game.periods, None]
    found = [
        army_list
        for army_list in catalogue.lists.values()
        if _is_called(army_list, words)
        and not army_list.years.excludes(year)
        and period in (None, army_list.period)
    ]
    return sorted(found, key=lambda it: (periods.index(it.period), it.years.first or 0, it.id))
