"""Checking and printing one army."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import EXAMPLES, MUSTERROLL, Result, medians_ms, process
from musterroll import Checker

STANDARD = EXAMPLES / "republican-rome.yaml"
CHECK_FLOOR = "import pydantic, yaml\nclass Unit(pydantic.BaseModel):\n    stands: int"
PRINT_FLOOR = "import sys, weasyprint\nweasyprint.HTML(string='<p>A line').write_pdf(sys.argv[1])"


def _army_of(units: int) -> str:
    group = {"units": [{"troop": "heavy-foot", "stands": 6, "options": ["pike"]}] * 10}
    return json.dumps({"list": "open", "groups": [group] * (units // 10)})


def measure() -> Iterator[Result]:
    ours, floor = medians_ms(
        process(*MUSTERROLL, "check", STANDARD), process(sys.executable, "-c", CHECK_FLOOR), runs=21
    )
    yield Result("check of one army, whole process", ours, "ms", 2, floor)

    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "roster.pdf"
        ours, floor = medians_ms(
            process(*MUSTERROLL, "print", STANDARD, "-o", out),
            process(sys.executable, "-c", PRINT_FLOOR, out),
        )
    yield Result("print of a standard army, whole process", ours, "ms", 1.6, floor)

    checker = Checker()
    (further,) = medians_ms(lambda: checker.check_file(STANDARD).roster_pdf(), runs=21)
    yield Result("a further roster in a running process", further, "ms", 150)

    large, small = _army_of(200), _army_of(20)
    ours, floor = medians_ms(
        lambda: checker.check(large).roster_pdf(), lambda: checker.check(small).roster_pdf()
    )
    yield Result("check and print of 200 units, against 20", ours, "ms", 10, floor)
