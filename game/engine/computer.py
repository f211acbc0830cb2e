"""The computer in a player's seat: an input source that thinks off the frame."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, TypeVar

from game.engine.helper_process import Task
from game.engine.progress import unwatched
from game.engine.run import Run
from game.engine.worker import Job, Worker

T = TypeVar("T")


class Computer(ABC):
    """It sends only what a person could, so its games replay as any other does."""

    def __init__(self, player: int, level: str = "") -> None:
        self.player = player
        self.level = level
        """If it plays against the other player."""
        self.heading: list[int] = []
        """The cells that it means to walk through, if it shows them."""
        self.remark = ""
        """What it would say to the other player just now."""

    @abstractmethod
    def actions(self, run: Run) -> Iterable[tuple[int, str]]: ...

    def study(self, run: Run) -> None:  # noqa: B027
        """Called in place of `actions` while the clock waits for a person's first move."""

    @abstractmethod
    def start_over(self) -> None:
        """The run has jumped to another frame, or the computer has left its seat: drop every thought."""


class Thought(Generic[T]):
    """A question whose answer is taken up at an agreed frame, or as soon after as the worker has it.

    With no worker it is answered at once, so a script's games are the same on every machine.
    """

    def __init__(self, task: Task[T], due: int, worker: Worker | None) -> None:
        self.due = due
        self._answers: list[T] = []
        self._failures: list[Exception] = []
        self._job: Job[T] | None = None
        if worker:
            self._job = worker.submit(task, self._answers.append, self._failures.append)
        else:
            self._answers.append(task(unwatched))

    @property
    def is_lost(self) -> bool:
        """Whether the worker has dropped it, so that it must be asked again."""
        return bool(self._job and not self._job.active and not self._answers and not self._failures)

    def is_ready(self, frame: int) -> bool:
        return frame >= self.due and bool(self._answers or self._failures)

    def answer(self) -> T:
        """Raises whatever the task did."""
        if self._failures:
            raise self._failures[0]
        return self._answers[0]

    def drop(self) -> None:
        if self._job:
            self._job.cancel()
