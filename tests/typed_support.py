"""What the tests of typed lists, sheets and documents share."""

import io

import openpyxl

from musterroll.domain.review import review
from musterroll.readers.armies import ReadHints, read_army
from tests.support import SAMPLES, sample_terms

TYPED = SAMPLES / "typed"
PLAIN = (TYPED / "plain.txt").read_text(encoding="utf-8")
TOP = "List: River Kingdom\nYear: 216 BC\nPoints: 500\n"
KING = "Guard cavalry, 3 stands\nSpearmen (veteran), 6 stands\n2 x Spearmen, 6 stands\n"
WING = "2 x Archers, 4 stands\nLight archers, 3 stands\nScouts, 5 stands, 3 in front\n"
FACTS = [["List", "River Kingdom"], ["Year", "216 BC"], ["Points", 500], []]
TABLE = [
    ["Leader", "Troop", "Options", "Units", "Stands", "Front", "Cost"],
    ["The King", "Guard cavalry", None, 1, 3, None, 60],
    [None, "Spearmen", "veteran", 1, 6, None, 60],
    [None, "Spearmen", None, 2, 6, None, 96],
    ["Left wing", "Archers", None, 2, 4, None, 64],
    [None, "Light archers", None, 1, 3, None, 16.5],
    [None, "Scouts", None, 1, 5, 3, 52.5],
    ["Defences", "Stakes", None, 4, None, None, 10],
    ["Total", None, None, None, None, None, 459],
]


def checked(content, terms=None, **hints):
    terms = terms or sample_terms()
    content = content.encode() if isinstance(content, str) else content
    return review(read_army(content, "army", terms.catalogue, ReadHints(**hints)), terms)


def problems(result):
    return [(found.code.value, found.place.line) for found in result.findings]


def codes(result):
    return [found.code.value for found in result.findings]


def assert_is_patrol(result):
    """The army of the samples, 459 points of a limit of 500, with nothing to remark."""
    assert [(f.code.value, f.place.line, f.hint or f.says) for f in result.findings] == []
    assert result.fingerprint == checked((TYPED / "patrol.yaml").read_bytes()).fingerprint
    assert (result.army.total, result.limits.points) == (459, 500)


def workbook(*sheets):
    """A workbook of sheets, each a list of rows."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return book


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()
