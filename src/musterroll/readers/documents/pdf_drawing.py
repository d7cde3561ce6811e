"""Where things fall on a PDF's page. It has no columns and no struck-out text, only positions."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pypdf.generic import FloatObject

_Matrix = tuple[float, ...]
_Operation = tuple[Any, bytes]

_IDENTITY: _Matrix = (1, 0, 0, 1, 0, 0)
# As shares of the type's size: how high above the baseline a stroke runs, and how thick it is.
_LOWEST, _HIGHEST, _THICKEST = 0.15, 0.5, 0.15
# A letter may take two bytes, and is seldom narrower than this, so a run is never overestimated.
_WIDTH_OF_A_BYTE = 0.18
_MOST_COMPARED = 200
_WIDEST_LETTER = 1.5


class _Run(NamedTuple):
    baseline: float
    left: float
    right: float
    size: float


class _Rule(NamedTuple):
    height: float
    left: float
    right: float
    thickness: float


def product(a: Sequence[float], b: _Matrix) -> _Matrix:
    return (
        a[0] * b[0] + a[1] * b[2],
        a[0] * b[1] + a[1] * b[3],
        a[2] * b[0] + a[3] * b[2],
        a[2] * b[1] + a[3] * b[3],
        a[4] * b[0] + a[5] * b[2] + b[4],
        a[4] * b[1] + a[5] * b[3] + b[5],
    )


def _moved(matrix: _Matrix, x: float, y: float) -> _Matrix:
    return product((1, 0, 0, 1, x, y), matrix)


class _Page:
    """Follows a page's drawing instructions, noting where its text and its level lines fall."""

    def __init__(self) -> None:
        self.runs: list[_Run] = []
        self.rules: list[_Rule] = []
        self._frames, self.line = [_IDENTITY], _IDENTITY
        self.size = self._leading = 0.0
        self._pen = (0.0, 0.0)
        self._path: list[_Rule] = []

    def _trace(self, start: Sequence[float], end: Sequence[float]) -> None:
        (x0, y0), (x1, y1) = (_moved(self._frames[-1], *point)[4:] for point in (start, end))
        self._path.append(_Rule((y0 + y1) / 2, min(x0, x1), max(x0, x1), abs(y1 - y0)))

    def _show(self, shown: Any) -> None:
        strings = shown if isinstance(shown, list) else [shown]
        length = sum(len(each) for each in strings if isinstance(each, str | bytes))
        *_, scale, left, baseline = product(self.line, self._frames[-1])
        size = abs(self.size * scale)
        self.runs.append(_Run(baseline, left, left + length * _WIDTH_OF_A_BYTE * size, size))

    def follow(self, operator: bytes, operands: Any) -> None:
        match operator, operands:
            case b"q", _:
                self._frames.append(self._frames[-1])
            case b"Q", _ if len(self._frames) > 1:
                self._frames.pop()
            case b"cm", _:
                self._frames[-1] = product(operands, self._frames[-1])
            case b"BT" | b"Tm", _:
                self.line = tuple(operands) or _IDENTITY
            case b"Tf", [_, size]:
                self.size = size
            case b"TL", [leading]:
                self._leading = leading
            case b"Td" | b"TD", [x, y]:
                self.line = _moved(self.line, x, y)
                self._leading = -y if operator == b"TD" else self._leading
            case b"T*" | b"'" | b'"', _:
                self.line = _moved(self.line, 0, -self._leading)
                self._show(list(operands))
            case b"Tj" | b"TJ", [shown]:
                self._show(shown)
            case b"m" | b"l", [x, y]:
                if operator == b"l":
                    self._trace(self._pen, (x, y))
                self._pen = x, y
            case b"re", [x, y, width, height]:
                self._trace((x, y), (x + width, y + height))
            case b"n", _:
                self._path.clear()
            case b"S" | b"s" | b"f" | b"f*" | b"F" | b"B" | b"B*" | b"b" | b"b*", _:
                self.rules += self._path
                self._path.clear()


def with_runs_apart(operations: Iterable[_Operation]) -> Iterator[_Operation]:
    """The same drawing with each run of text in a block of its own, whose place pypdf tells."""
    page = _Page()
    for operands, operator in operations:
        page.follow(operator, operands)
        is_leap = operator == b"Td" and abs(operands[0]) > _WIDEST_LETTER * page.size
        if operator == b"Tm" or is_leap:
            yield from (([], b"ET"), ([], b"BT"), (list(map(FloatObject, page.line)), b"Tm"))
        else:
            yield operands, operator


def has_struck_text(operations: Iterable[_Operation]) -> bool:
    page = _Page()
    for operands, operator in operations:
        page.follow(operator, operands)
    rules = sorted(page.rules)
    heights = [rule.height for rule in rules]
    for run in page.runs:
        first = bisect_left(heights, run.baseline + _LOWEST * run.size)
        last = bisect_right(heights, run.baseline + _HIGHEST * run.size)
        for rule in rules[first : min(last, first + _MOST_COMPARED)]:
            is_thin = rule.thickness <= _THICKEST * run.size < rule.right - rule.left
            if is_thin and max(rule.left, run.left) < min(rule.right, run.right):
                return True
    return False
