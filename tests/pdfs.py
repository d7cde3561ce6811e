"""Reading printed matter back."""

import io
import logging
from contextlib import contextmanager

import pdfplumber

MM = 72 / 25.4


@contextmanager
def no_weasyprint_warnings():
    """WeasyPrint only logs bad CSS and missing glyphs; this makes them fail the test."""
    records = []
    handler = logging.Handler(logging.WARNING)
    # Whether HarfBuzz-Subset is installed is a matter of the machine, and only of speed.
    handler.addFilter(lambda record: "HarfBuzz-Subset" not in record.getMessage())
    handler.emit = records.append
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    assert [record.getMessage() for record in records] == []


def open_pdf(content):
    return pdfplumber.open(io.BytesIO(content))


def page_texts(content):
    """Each page's text, in the order in which it was laid out, with single spaces."""
    with open_pdf(content) as pdf:
        return [" ".join(page.extract_text(use_text_flow=True).split()) for page in pdf.pages]


def assert_printable(content, margin_mm=11.5):
    """No page is blank, no letter is under 8 pt, and none is outside the margins."""
    with open_pdf(content) as pdf:
        for page in pdf.pages:
            body = [c for c in page.chars if 13 * MM < c["bottom"] < page.height - 14 * MM]
            assert body, f"page {page.page_number} is blank"
            for letter in page.chars:
                where = f"{letter['text']!r} on page {page.page_number}"
                assert letter["size"] > 7.95, where
                assert margin_mm * MM <= letter["x0"], where
                assert letter["x1"] <= page.width - margin_mm * MM, where
                assert letter["top"] >= 5 * MM, where
                assert letter["bottom"] <= page.height - 5 * MM, where
