"""The command line. Each command is a module with `configure` and `run`, imported when called."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence

_INTERRUPTED = 130
_FAILED = 2


def _collect_seldom() -> None:
    """Imports make many objects and no garbage; searching them costs a tenth of a short run."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def main(arguments: Sequence[str] | None = None) -> int:
    _collect_seldom()
    try:
        from musterroll.cli.app import run

        status = run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Standard output is closed or full. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno != errno.EPIPE:
            print(f"musterroll: {error}", file=sys.stderr)
        return _FAILED
    return status
