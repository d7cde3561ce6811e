"""Progress on standard error."""

import sys
import time

from musterroll.cli.console import write_aside
from musterroll.output.messages import Translator

_SECONDS_BETWEEN = {True: 0.1, False: 2.0}
"""On a terminal, where one line is rewritten, and elsewhere, where each line stays."""


class ProgressLine:
    def __init__(self, say: Translator) -> None:
        self._say, self._is_terminal = say, sys.stderr.isatty()
        self._shown_at, self._width = 0.0, 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if 0 < done < total and now - self._shown_at < _SECONDS_BETWEEN[self._is_terminal]:
            return
        self._shown_at = now
        text = self._say(f"desk.progress.{stage}", done=done, total=total)
        if self._is_terminal:
            self.clear()
            self._width = len(text)
            write_aside(text)
        elif done:
            write_aside(f"{text}\n")

    def clear(self) -> None:
        if self._width:
            write_aside(f"\r{' ' * self._width}\r")
            self._width = 0
