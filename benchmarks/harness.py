"""What every benchmark shares."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "data" / "examples"
MUSTERROLL = (sys.executable, "-m", "musterroll")


@dataclass(frozen=True)
class Result:
    """One target. With a `floor`, `target` is a ratio to it; without, it is in `unit`."""

    work: str
    measured: float
    unit: str
    target: float
    floor: float | None = None

    @property
    def ratio(self) -> float:
        return self.measured / (self.floor or self.target or 1)

    @property
    def holds(self) -> bool:
        return self.measured <= self.target * (self.floor or 1)


def medians_ms(*works: Callable[[], object], runs: int = 9) -> list[float]:
    """The median time of each work after one warm-up. They take turns, so drift hits all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(runs + 1):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            taken.append((time.perf_counter() - start) * 1000)
    return [statistics.median(taken[1:]) for taken in times]


def process(*command: object, statuses: tuple[int, ...] = (0,)) -> Callable[[], None]:
    """A work that runs a whole process, and fails if the process does."""

    def run() -> None:
        done = subprocess.run([str(part) for part in command], capture_output=True, check=False)
        if done.returncode not in statuses:
            raise RuntimeError(f"{command} exited {done.returncode}: {done.stderr.decode()}")

    return run
