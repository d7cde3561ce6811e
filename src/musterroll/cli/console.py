"""Standard output for results, standard error for progress and faults."""

import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from musterroll.domain.findings import Finding
from musterroll.output.files import write_whole
from musterroll.output.messages import Translator
from musterroll.output.terminal import Paint, finding_line

STANDARD_STREAM = "-"


def _paint_for(stream: TextIO) -> Paint:
    # The old Windows console would show the codes; Windows Terminal obeys them.
    able = os.environ.get("TERM") != "dumb" and (os.name != "nt" or "WT_SESSION" in os.environ)
    return Paint(stream.isatty() and able and not os.environ.get("NO_COLOR"))


class Console:
    """Users' text must come through `say`, which makes it safe to show."""

    def __init__(self, say: Translator) -> None:
        self.say = say
        self.paint = _paint_for(sys.stdout)
        self.note_paint = _paint_for(sys.stderr)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")

    def show(self, *lines: str) -> None:
        for line in lines:
            print(line)

    def note(self, *lines: str) -> None:
        sys.stdout.flush()
        for line in lines:
            print(line, file=sys.stderr)

    def note_findings(self, findings: Iterable[Finding]) -> None:
        self.note(*(finding_line(found, self.say, self.note_paint) for found in findings))

    def deliver(self, content: bytes, path: str | None, inputs: Iterable[str] = ()) -> None:
        """Write a result to a file, never one of `inputs`, or else to standard output."""
        if path is None or path == STANDARD_STREAM:
            sys.stdout.flush()
            sys.stdout.buffer.write(content)
        else:
            write_whole(path, content, inputs)
            self.note(self.say("cli.wrote", path=path))
