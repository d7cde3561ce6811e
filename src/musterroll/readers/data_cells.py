"""The cells of the prices workbook, as the text that a data file would hold."""

import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from musterroll.domain import sizes
from musterroll.domain.data_sheets import Kind
from musterroll.domain.findings import Code, InputError, Phrase, Place, input_error, phrase
from musterroll.readers.documents.kinds import contents_of
from musterroll.readers.documents.parts import DITTO, NO_VALUE, Part
from musterroll.readers.documents.sheets import DATE, number_text
from musterroll.readers.hints import ReadHints
from musterroll.readers.source import read_bytes

Grid = dict[int, dict[int, str]]
"""A sheet's filled cells by row, from 1, and column, from 0."""

_WORD = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,;\n]|$)|([^,;\n]+))')
_FAILED = re.compile(r"#N/[AD]|#[A-Z/0]+[!?]|Err:\d+")
_LONG_DECIMAL = re.compile(r"[0-9]{1,9}[.,]([0-9]{3,20})")
_COMMON_DENOMINATOR = 12
_TYPED_DECIMALS = 9
"""A share with more than these was worked out by the spreadsheet, and cut short."""


class CellError(Exception):
    def __init__(self, says: Phrase) -> None:
        super().__init__(says)
        self.says = says


def _grid(sheet: Part) -> Grid:
    """Hidden rows count, since a filter hides most of them. A merged cell is in all its rows."""
    grid: Grid = {}
    for line in sheet.original:
        if line.cells and (number := line.place.line):
            above = grid.get(number - 1, {})
            cells = line.cells.items()
            grid[number] = {at: above.get(at, t) if t == DITTO else t for at, t in cells}
    return grid


def read_grids(path: str | Path) -> dict[str, Grid]:
    """Each sheet by name. Any other kind of file has none."""
    content = read_bytes(path, sizes.DOCUMENT_BYTES)
    try:
        parts = contents_of(content, str(path), ReadHints())
    except InputError as error:
        if error.findings[0].code is Code.INPUT_TOO_LARGE:
            raise
        raise input_error(Code.UNREADABLE_FILE, Place(str(path)), "import.not-workbook") from error
    return {part.sheet: _grid(part) for part in parts if isinstance(part, Part) and part.sheet}


def _share(text: str) -> str:
    """A share, unless it seems to be a fraction that the spreadsheet has rounded."""
    match = _LONG_DECIMAL.fullmatch(text)
    if not match:
        return text
    number, decimals = Decimal(text.replace(",", ".")), len(match[1])
    near = Fraction(number).limit_denominator(_COMMON_DENOMINATOR)
    if number == Decimal(number_text(float(near))):  # as close as a spreadsheet can hold it
        return str(near)
    if decimals > _TYPED_DECIMALS:
        raise CellError(phrase("import.endless", value=text))
    if abs(Fraction(number) - near) < Fraction(1, 10**decimals):
        percent = f"{(number * 100).normalize():f}%"
        raise CellError(phrase("import.rounded", value=text, near=str(near), percent=percent))
    return text


def cell_value(text: str, kind: Kind) -> str | list[str] | None:
    """None for an empty cell."""
    if text == DATE:
        raise CellError(phrase("import.date-share" if kind is Kind.SHARE else "import.date"))
    if text == NO_VALUE or _FAILED.fullmatch(text):
        raise CellError(phrase("import.no-result"))
    if text and kind is Kind.WORDS:
        words = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _WORD.findall(text))
        return [word for word in words if word]
    return (_share(text) if kind is Kind.SHARE else text) or None
