"""An integer programme, and HiGHS to solve it. Every number in it is whole, so nothing rounds."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from musterroll.domain.findings import JobError, Phrase, phrase

MOST_SECONDS = 30


class Column(NamedTuple):
    """A whole number to be chosen, from 0 up."""

    counts: Literal["stands", "units", "leaders", "pieces", "fielded"]
    of: Hashable


Weights = Mapping[Column, int]
Amounts = Mapping[Column, int]


def weighed(weights: Weights, amounts: Amounts) -> int:
    return sum(weights.get(column, 0) * amount for column, amount in amounts.items())


@dataclass(frozen=True)
class Row:
    weights: Weights
    least: float = -math.inf
    most: float = math.inf

    def allows(self, amounts: Amounts) -> bool:
        return self.least <= weighed(self.weights, amounts) <= self.most


def _load(columns: Mapping[Column, int], rows: Sequence[Row], goal: Weights) -> object:
    import highspy

    index = {column: at for at, column in enumerate(columns)}
    model = highspy.HighsLp()
    model.num_col_, model.num_row_ = len(columns), len(rows)
    model.sense_ = highspy.ObjSense.kMaximize
    step = math.gcd(*goal.values()) or 1
    model.col_cost_ = [goal.get(column, 0) // step for column in columns]
    model.col_lower_, model.col_upper_ = [0] * len(columns), list(columns.values())
    model.integrality_ = [highspy.HighsVarType.kInteger] * len(columns)
    model.row_lower_, model.row_upper_ = [row.least for row in rows], [row.most for row in rows]
    starts, indices, values = [0], [], []
    for row in rows:
        indices += [index[column] for column in row.weights]
        values += row.weights.values()
        starts.append(len(indices))
    matrix = model.a_matrix_
    matrix.format_ = highspy.MatrixFormat.kRowwise
    matrix.start_, matrix.index_, matrix.value_ = starts, indices, values
    return model


_OPTIONS = {
    "output_flag": False,
    "mip_rel_gap": 0.0,
    "mip_feasibility_tolerance": 1e-8,
    "time_limit": float(MOST_SECONDS),
}


def maximise(columns: Mapping[Column, int], rows: Iterable[Row], goal: Weights) -> Amounts | None:
    """The amounts, each up to its column's value, that make the most of `goal`; None if none fit."""
    import highspy

    rows = list(rows)
    solver = highspy.Highs()
    for name, value in _OPTIONS.items():
        solver.setOptionValue(name, value)
    solver.passModel(_load(columns, rows, goal))
    solver.run()
    status = solver.getModelStatus()
    if status == highspy.HighsModelStatus.kInfeasible:
        return None
    if status == highspy.HighsModelStatus.kOptimal:
        found = zip(columns, map(round, solver.getSolution().col_value), strict=True)
        amounts = {column: amount for column, amount in found if amount}
        if all(row.allows(amounts) for row in rows):
            return amounts
    raise JobError(phrase("fill.unsolved", seconds=MOST_SECONDS))


@dataclass(frozen=True)
class Rule:
    """A limit as the player knows it, with the rows that impose it."""

    says: Phrase
    rows: Sequence[Row]
    without: Sequence[Row] = ()
    """What would still hold if the limit were lifted."""


def conflict(columns: Mapping[Column, int], rules: Sequence[Rule]) -> list[Rule]:
    """Of rules that cannot all be met, some that cannot, none of which can be left out.

    Where there is a choice, the earlier rules are the ones named.
    """

    def can_be_met(kept: Sequence[int]) -> bool:
        rows = (rule.rows if at in kept else rule.without for at, rule in enumerate(rules))
        return maximise(columns, (row for part in rows for row in part), {}) is not None

    def needed(kept: list[int], suspects: list[int]) -> list[int]:
        # Junker's QuickXplain: halving takes far fewer solves than trying the rules one by one.
        if not can_be_met(kept):
            return []
        if len(suspects) == 1:
            return suspects
        first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        of_second = needed(kept + first, second)
        return needed(kept + of_second, first) + of_second

    return [rules[at] for at in needed([], list(range(len(rules))))]
