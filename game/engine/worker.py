"""Runs slow work in other processes, so that no frame waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.engine.helper_process import HelperProcess, Task

T = TypeVar("T")


@dataclass(eq=False)
class Job(Generic[T]):
    done: Callable[[T], None]
    failed: Callable[[Exception], object]
    active: bool = True
    progress: float = 0.0

    def cancel(self) -> None:
        """Its answer is no longer wanted, and will not be delivered."""
        self.active = False


class _Lane:
    """A process, and the thread that hands it one job after another."""

    def __init__(self, *, low_priority: bool) -> None:
        self._process = HelperProcess(low_priority=low_priority)
        self._thread = ThreadPoolExecutor(1, "floodline-jobs")

    def submit(self, task: Task[T], job: Job[T]) -> Future[T]:
        def advance(share: float) -> None:
            job.progress = max(job.progress, share)

        return self._thread.submit(self._process.perform, task, advance, lambda: job.active)

    def close(self) -> None:
        self._process.kill()
        self._thread.submit(self._process.kill).result()  # it may just have been starting


class Worker:
    """Two processes: one for what the player is waiting for, and one that yields to everything else."""

    def __init__(self) -> None:
        self._jobs: dict[Job[Any], Future[Any]] = {}
        self._awaited, self._background = _Lane(low_priority=False), _Lane(low_priority=True)

    def submit(
        self,
        task: Task[T],
        done: Callable[[T], None],
        failed: Callable[[Exception], object],
        *,
        awaited: bool = True,
    ) -> Job[T]:
        """`done` or `failed` is called from `deliver`, unless the job is cancelled first."""
        job = Job(done, failed)
        self._jobs[job] = (self._awaited if awaited else self._background).submit(task, job)
        return job

    def deliver(self) -> None:
        for job in [job for job, future in self._jobs.items() if future.done()]:
            future = self._jobs.pop(job)
            if job.active:
                job.active = False
                error = future.exception()
                if error is None:
                    job.done(future.result())
                else:
                    job.failed(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    def cancel_all(self) -> None:
        for job in self._jobs:
            job.cancel()

    def close(self) -> None:
        self.cancel_all()
        self._awaited.close()
        self._background.close()
