"""Filling an army from nothing, on every shipped list."""

from collections.abc import Iterator
from functools import partial

from benchmarks.harness import Result, medians_ms
from musterroll.domain.army import Army
from musterroll.domain.fill.solve import default_year, fill
from musterroll.jobs.terms import open_terms

TARGET_MS = 100


def measure() -> Iterator[Result]:
    terms = open_terms()
    lists = terms.catalogue.lists
    for points in (500, 1000, 1500):
        armies = [
            Army(list=key, year=default_year(army_list, terms), points=points)
            for key, army_list in lists.items()
        ]
        times = medians_ms(*(partial(fill, army, terms) for army in armies), runs=3)
        slowest, key = max(zip(times, lists, strict=True))
        work = f"Fill to {points} points, slowest of {len(lists)} lists ({key})"
        yield Result(work, slowest, "ms", TARGET_MS)
