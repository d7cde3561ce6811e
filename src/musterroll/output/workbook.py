"""What every workbook that we write shares: its styles, and text that stays text."""

from decimal import Decimal
from io import BytesIO
from typing import Any

from musterroll.domain.values import points_number

Cell = str | int | Decimal | None

HEADER = {
    "bold": True,
    "font_color": "#FFFFFF",
    "bg_color": "#3B4A5A",
    "text_wrap": True,
    "valign": "vcenter",
}
TITLE = {"bold": True, "font_size": 14}
NOTE = {"italic": True, "font_color": "#555555", "text_wrap": True, "valign": "top"}
TEXT = {"num_format": "@"}
"""A cell in which what is typed stays as typed: 1/3 does not become a date."""


class Workbook:
    """An xlsx file in memory. `book` is XlsxWriter's, for whatever is not wrapped here."""

    def __init__(self) -> None:
        import xlsxwriter

        self._stream = BytesIO()
        options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
        self.book: Any = xlsxwriter.Workbook(self._stream, options)
        self._styles: dict[frozenset[tuple[str, object]], Any] = {}

    def style(self, *bases: dict[str, Any], **more: object) -> Any:
        """A cell format, such as `style(HEADER, align="right")`."""
        merged = {key: value for part in (*bases, more) for key, value in part.items()}
        key = frozenset(merged.items())
        if key not in self._styles:
            self._styles[key] = self.book.add_format(merged)
        return self._styles[key]

    def content(self) -> bytes:
        """Finish the workbook, and give the file."""
        self.book.close()
        return self._stream.getvalue()


def put(sheet: Any, row: int, column: int, value: Cell, style: Any = None) -> None:
    """Write a cell, counting from 0. Text is never taken for a formula, a link or markup."""
    if value is None or value == "":
        sheet.write_blank(row, column, None, style)
    elif not isinstance(value, str):
        sheet.write_number(row, column, points_number(Decimal(value)), style)
    elif value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would copy such a string into the file as XML. In runs it is escaped.
        runs = [value[:1], value[1:2], value[2:]]
        sheet.write_rich_string(row, column, *runs, *filter(None, [style]))
    else:
        sheet.write_string(row, column, value, style)
