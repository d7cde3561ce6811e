"""An xlsx workbook. It is read here because no quick library tells hidden and struck-out cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from musterroll.domain.findings import Phrase
from musterroll.readers.documents.package import Package, attribute, has_switch, is_on, tag
from musterroll.readers.documents.parts import (
    NO_VALUE,
    Content,
    Marked,
    joined,
    marked,
    tracked_changes,
)
from musterroll.readers.documents.sheets import DATE, Grid, fill_merged, number_text, sheet_parts

_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_LAST_COLUMN = 16_384
# The built-in formats of dates and times, and the letters that make a custom format one.
_DATE_FORMATS = {*map(str, range(14, 23)), "45", "46", "47"}
_DATE_CODE = re.compile(r"[dmyh]", re.IGNORECASE)


@dataclass(frozen=True)
class _Book:
    strings: list[Marked]
    struck_styles: set[str]
    date_styles: set[str]


def _position(reference: str) -> tuple[int, int]:
    match = _REFERENCE.fullmatch(reference)
    if match is None:
        raise ValueError(reference)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column - 1


def _rich_text(holder: Element) -> Marked:
    runs = []
    for child in holder:
        if tag(child) in ("t", "r"):
            text = (child.text if tag(child) == "t" else child.findtext("{*}t")) or ""
            text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
            runs.append(marked(text, removed=has_switch(child.find("{*}rPr"), "strike")))
    return joined(runs)


def _book(package: Package, members: dict[str, str]) -> _Book:
    styles = package.xml(members.get("styles", ""))
    fonts = styles.findall("{*}fonts/{*}font")
    struck = {str(at) for at, font in enumerate(fonts) if has_switch(font, "strike")}
    dates = _DATE_FORMATS | {
        custom.get("numFmtId")
        for custom in styles.findall("{*}numFmts/{*}numFmt")
        if _DATE_CODE.search(re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", custom.get("formatCode", "")))
    }
    formats = list(enumerate(styles.findall("{*}cellXfs/{*}xf")))
    return _Book(
        [_rich_text(item) for item in package.xml(members.get("sharedStrings", ""))],
        {str(at) for at, style in formats if style.get("fontId") in struck},
        {str(at) for at, style in formats if style.get("numFmtId") in dates},
    )


def _value(cell: Element, book: _Book) -> Marked:
    kind, children = cell.get("t", "n"), {tag(child): child for child in cell}
    if "is" in children:
        return _rich_text(children["is"])
    text = children["v"].text if "v" in children else None
    if not text:
        is_empty_text = kind == "str" and "v" in children
        return marked(NO_VALUE if "f" in children and not is_empty_text else "")
    if kind == "s":
        return book.strings[int(text)]
    if kind == "b":
        return marked("true" if is_on(text) else "false")
    if kind == "n":
        return marked(DATE if cell.get("s") in book.date_styles else number_text(float(text)))
    return marked(text)


def _is_hidden(element: Element, size: str) -> bool:
    return is_on(element.get("hidden")) or float(element.get(size, 1)) == 0


def _grid(sheet: Element, book: _Book, is_hidden: bool) -> Grid:
    hidden_columns = 0  # a bit for each
    for span in sheet.iterfind("{*}cols/{*}col"):
        if _is_hidden(span, "width"):
            first, last = (min(int(span.get(end, 1)), _LAST_COLUMN) for end in ("min", "max"))
            hidden_columns |= (1 << last) - (1 << max(0, first - 1))
    grid: Grid = {}
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column = int(row.get("r", number + 1)), -1
        is_row_hidden = is_hidden or _is_hidden(row, "ht")
        for cell in row:
            column = _position(reference)[1] if (reference := cell.get("r")) else column + 1
            if len(cell) and (value := _value(cell, book)).original:
                is_gone = is_row_hidden or hidden_columns >> column & 1
                if is_gone or cell.get("s") in book.struck_styles:
                    value = Marked("", value.original)
                grid.setdefault(number, {})[column] = value
    return grid


def _merges(sheet: Element) -> Iterator[tuple[int, int, int]]:
    for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        first, *_, last = map(_position, merge.get("ref", "").split(":") * 2)
        yield first[0], last[0], first[1]


def _remarks(package: Package, sheet: str) -> Iterator[str]:
    for _, kind, name in package.related(sheet):
        if kind in ("comments", "drawing"):
            for holder in package.xml(name).iterfind(
                ".//{*}text" if kind == "comments" else ".//{*}p"
            ):
                yield "".join(holder.itertext())


def xlsx_parts(package: Package, main: str, label: Phrase) -> list[Content]:
    links = list(package.related(main))
    book = _book(package, {kind: name for _, kind, name in links})
    names = {key: name for key, _, name in links}
    parts: list[Content] = []
    for listed in package.xml(main).iterfind("{*}sheets/{*}sheet"):
        member = names[attribute(listed, "id") or ""]
        if member not in package.names:
            raise ValueError(member)
        sheet = package.xml(member)
        grid = _grid(sheet, book, listed.get("state", "visible") != "visible")
        fill_merged(grid, _merges(sheet), package.file)
        remarks = _remarks(package, member)
        parts += sheet_parts(grid, listed.get("name", ""), remarks, label, package.file)
    if any(kind == "revisionHeaders" for _, kind, _ in links):
        parts.append(tracked_changes(label, package.file))
    return parts
