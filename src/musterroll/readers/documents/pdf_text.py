"""A PDF page's text, with the cells of a table under their headings.

pypdf finds the lines and the gaps in them, but only estimates how wide a gap is, and the figures
of a table drift into other columns. So each cell is put back where the page draws it.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import pypdf
from pypdf.generic import ContentStream, DictionaryObject, NameObject, StreamObject

from musterroll.readers.documents.pdf_drawing import product, with_runs_apart

_CELL = re.compile(r"\S+(?: \S+)*")
_POINTS_TO_A_LETTER = 2  # narrower than any type, so that no cell pushes the next along
_LAST_COLUMN = 1000

_Starts = dict[int, float]
"""Where each run of a line stands on the page, by the number of letters before it."""


def mend_fonts(page: pypdf.PageObject) -> None:
    """Let pypdf read a font with an encoding of its own, as ours has if it lacks a letter."""
    resources: Any = page.get("/Resources", DictionaryObject()).get_object()
    for link in resources["/Font"].values() if "/Font" in resources else ():
        font = link.get_object()
        is_composite = font.get("/Subtype") == "/Type0" and "/ToUnicode" in font
        if is_composite and isinstance(font["/Encoding"], StreamObject):
            font[NameObject("/Encoding")] = NameObject("/Identity-H")


def _letters(text: str) -> str:
    return "".join(text.split())


def _starts_by_line(page: pypdf.PageObject) -> dict[str, list[_Starts]]:
    """The page's lines by their letters; those that are alike, from the bottom up."""
    runs: dict[int, list[tuple[float, str]]] = defaultdict(list)

    def note(text: str, frame: Sequence[float], line: Sequence[float], *font: Any) -> None:
        *_, x, y = product(line, tuple(frame))
        if text.strip():
            runs[round(y)].append((x, _letters(text)))

    page.extract_text(visitor_text=note)
    lines = defaultdict(list)
    for height in sorted(runs):
        letters, starts = "", {}
        for x, run in sorted(runs[height]):
            starts[len(letters)] = x
            letters += run
        lines[letters].append(starts)
    return lines


def _placed(line: str, starts: _Starts) -> str:
    placed, letters = "", 0
    for cell in _CELL.findall(line):
        if letters in starts:
            column = min(int(starts[letters] / _POINTS_TO_A_LETTER), _LAST_COLUMN)
            placed = f"{placed}  ".ljust(column) + cell
        else:
            placed += f" {cell}"  # where it stands is not known, so it is under no heading
        letters += len(_letters(cell))
    return placed


def page_text(page: pypdf.PageObject, drawing: ContentStream) -> str:
    """The text of a page. Its drawing is rewritten on the way."""
    lines = page.extract_text(extraction_mode="layout").split("\n")
    drawing.operations = list(with_runs_apart(drawing.operations))
    page[NameObject("/Contents")] = drawing
    starts = _starts_by_line(page)
    return "\n".join(
        _placed(line, alike.pop() if (alike := starts.get(_letters(line))) else {})
        for line in lines
    )
