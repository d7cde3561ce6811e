from decimal import Decimal
from io import BytesIO

import openpyxl
import pytest

from musterroll.output.workbook import HEADER, Workbook, put


def written(value):
    workbook = Workbook()
    put(workbook.book.add_worksheet(), 0, 0, value, workbook.style(HEADER))
    return openpyxl.load_workbook(BytesIO(workbook.content())).active["A1"]


@pytest.mark.parametrize(
    "text", ["=1+1", "{=A1}", "https://example.org", "007", "<r><t>a & b</t></r>"]
)
def test_text_stays_text(text):
    cell = written(text)
    assert (cell.data_type, cell.value, cell.hyperlink) == ("s", text, None)


def test_points_are_numbers():
    assert written(Decimal("7.25")).value == 7.25
