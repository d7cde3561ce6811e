"""Spreading work on entries over the machine's cores, when there is enough of it."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from musterroll.domain.catalogue import Terms
from musterroll.domain.findings import JobError, phrase
from musterroll.jobs.desk.clerk import Clerk
from musterroll.output.messages import Translator

T = TypeVar("T")
R = TypeVar("R")
Progress = Callable[[str, int, int], None]
"""Told the stage, how many of its items are done and how many there are."""

_MOST_WORKERS = 4
_BATCHES_AHEAD = 4


@dataclass(frozen=True)
class Stage:
    name: str
    batch: int
    """Items sent to a worker at a time."""
    worth_workers: int
    """With fewer items than this, starting workers takes longer than they save."""


@dataclass(frozen=True)
class _Orders:
    open_terms: Callable[[], Terms]
    lang: str
    paper: str


_clerks: list[Clerk] = []
"""In a worker, its one clerk."""


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _work(orders: _Orders, task: Callable[[Clerk, T], R], items: Sequence[T]) -> list[R]:
    if not _clerks:
        _clerks.append(Clerk(orders.open_terms(), Translator(orders.lang), orders.paper))
    return [task(_clerks[0], item) for item in items]


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Crew:
    """Does tasks in this process or, given a way for them to open the same terms, in workers."""

    def __init__(
        self,
        clerk: Clerk,
        open_terms: Callable[[], Terms] | None = None,
        progress: Progress = lambda stage, done, total: None,
    ) -> None:
        self.clerk, self._progress = clerk, progress
        self._size = min(_cores(), _MOST_WORKERS)
        self._orders = _Orders(open_terms, clerk.say.lang, clerk.paper) if open_terms else None
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.clerk.opener.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _hire(self) -> None:
        if self._size == 1:
            return
        # Some systems allow no more processes, or have no shared memory for their queues.
        with suppress(OSError, NotImplementedError), _ignoring_interrupts():
            context = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(self._size, context, _start_worker)
            for _ in range(self._size):
                pool.submit(int)  # a worker is started for each task that finds none idle
            self._pool = pool

    def map(self, task: Callable[[Clerk, T], R], items: Sequence[T], stage: Stage) -> Iterator[R]:
        """The task's result for each item, in order."""
        try:
            if self._orders and not self._pool and len(items) >= stage.worth_workers:
                self._hire()
            if self._pool and self._orders:
                results = self._in_workers(self._pool, self._orders, task, items, stage.batch)
            else:
                results = (task(self.clerk, item) for item in items)
            if items:
                self._progress(stage.name, 0, len(items))
            for done, result in enumerate(results, 1):
                self._progress(stage.name, done, len(items))
                yield result
        except BrokenExecutor as error:
            raise JobError(phrase("desk.worker-died")) from error

    def _in_workers(
        self,
        pool: ProcessPoolExecutor,
        orders: _Orders,
        task: Callable[[Clerk, T], R],
        items: Sequence[T],
        batch: int,
    ) -> Iterator[R]:
        running: deque[Future[Any]] = deque()
        for start in range(0, len(items), batch):
            running.append(pool.submit(_work, orders, task, items[start : start + batch]))
            if len(running) > _BATCHES_AHEAD * self._size:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
