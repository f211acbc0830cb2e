"""Runs slow work in other processes, so that no frame waits for it."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, MutableSequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, cast

from game.progress import Progress

T = TypeVar("T")
Task: TypeAlias = Callable[[Progress], T]
"""It must be picklable: a `functools.partial` of a module's function."""

PROCESSES = 2
"""Two, so that a hint never waits behind a proof."""
SLOTS = 256


class _AbandonedError(BaseException):
    """Not an Exception, so that nothing on the way out blames it on a mod."""


@dataclass(eq=False)
class Job(Generic[T]):
    _future: Future[T]
    _board: MutableSequence[float]
    _slot: int
    done: Callable[[T], None]
    failed: Callable[[Exception], object]
    active: bool = True

    @property
    def progress(self) -> float:
        return self._board[self._slot]

    def cancel(self) -> None:
        """Its answer is no longer wanted, and will not be delivered."""
        if self.active:
            self.active = False
            self._board[SLOTS + self._slot] = 1
            self._future.cancel()


class Worker:
    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        # Shared with the processes: each job's progress, and then whether each has been cancelled.
        self._board = cast(MutableSequence[float], self._context.RawArray("d", 2 * SLOTS))
        self._slots = itertools.cycle(range(SLOTS))
        self._jobs: list[Job[Any]] = []
        self._pool: ProcessPoolExecutor | None = None

    def submit(
        self, task: Task[T], done: Callable[[T], None], failed: Callable[[Exception], object]
    ) -> Job[T]:
        """`done` or `failed` is called from `deliver`, unless the job is cancelled first."""
        in_use = {job._slot for job in self._jobs}
        slot = next(slot for slot in self._slots if slot not in in_use or len(in_use) == SLOTS)
        self._board[slot] = self._board[SLOTS + slot] = 0
        try:
            future = self._running_pool().submit(_perform, task, slot)
        except BrokenProcessPool:
            self._pool = None
            future = self._running_pool().submit(_perform, task, slot)
        self._jobs.append(Job(future, self._board, slot, done, failed))
        return self._jobs[-1]

    def deliver(self) -> None:
        for job in [job for job in self._jobs if job._future.done()]:
            self._jobs.remove(job)
            if job.active:
                job.active = False
                error = job._future.exception()
                if error is None:
                    job.done(job._future.result())
                else:
                    job.failed(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    def cancel_all(self) -> None:
        for job in self._jobs:
            job.cancel()

    def close(self) -> None:
        self.cancel_all()
        if self._pool:
            # A mod stuck in a loop would never notice that it was cancelled.
            for process in multiprocessing.active_children():
                process.terminate()
            self._pool.shutdown()
            self._pool = None

    def _running_pool(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(PROCESSES, self._context, _prepare, (self._board,))
        return self._pool


_board: MutableSequence[float] = []


def _prepare(board: MutableSequence[float]) -> None:
    global _board
    _board = board
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _perform(task: Task[T], slot: int) -> T:
    def report(share: float) -> None:
        if _board[SLOTS + slot]:
            raise _AbandonedError
        _board[slot] = max(_board[slot], share)

    report(0)
    return task(report)
