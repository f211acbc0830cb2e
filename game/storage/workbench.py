"""A level of any game being edited: its history, its file, and the asking for a verdict on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from game.engine.history import History
from game.engine.worker import Job, Worker
from game.storage.level_formats import Drawn
from game.storage.level_text import TEXTS
from game.storage.own_levels import LevelFile

REST_SECONDS = 0.25
"""A verdict is sought when the level has been left alone for so long."""
SAVE_SECONDS = 0.5
"""At the most, between a change and its saving."""

L = TypeVar("L", bound=Drawn)


class Ruling(Protocol[L]):
    def applied_to(self, level: L) -> L:
        """With the proof that it found; or the very same level, if that has it already."""


V = TypeVar("V", bound=Ruling[Any])


class Workbench(ABC, Generic[L, V]):
    def __init__(self, level: L, file: LevelFile, worker: Worker, text_of: Callable[[L], str]) -> None:
        self.history, self.file, self._worker, self._text_of = History(level), file, worker, text_of
        self.verdict: V | None = None
        """None while the worker has yet to answer."""
        self.shows_proof = False
        self.rested = REST_SECONDS
        """Seconds since more than its words last changed."""
        self._saved, self._unsaved_for = level, 0.0
        self._job: Job[Any] | None = None
        file.is_called(level.name)

    @property
    def level(self) -> L:
        return self.history.level

    @property
    def text(self) -> str:
        return self._text_of(self.level)

    def change(self, level: L, gesture: object = None) -> None:
        if level is not (before := self.level):
            self.history.change(level, gesture)
            self._follow(before)

    def step(self, way: int) -> None:
        """Back or forward through its history."""
        before = self.level
        self.history.step(way)
        self._follow(before)
        self.save()

    def update(self, seconds: float) -> None:
        self.rested += seconds
        self._unsaved_for = self._unsaved_for + seconds if self.level is not self._saved else 0
        if self._unsaved_for >= SAVE_SECONDS:
            self.save()
        if not self._job and self.rested >= REST_SECONDS:
            self._job = self._ask()

    def save(self, *, even_if_unchanged: bool = False) -> None:
        if self.level is not self._saved or even_if_unchanged:
            self._saved, self._unsaved_for = self.level, 0
            self.file.save(self.level.name, self.text)

    def close(self) -> None:
        """A run that the last change has spoilt is not left in the file as its proof."""
        if not self.verdict:
            self.history.amend(self._without_spoilt_proof())
        self.save()
        self._think_again()

    @abstractmethod
    def _ask(self) -> Job[Any]:
        """Sets the worker on the way to `_take_verdict`."""

    def _restage(self) -> None:
        """More than its words has changed."""
        return

    @abstractmethod
    def _without_spoilt_proof(self) -> L: ...

    def _follow(self, before: L) -> None:
        """New words change nothing that has been said of it."""
        now, was = vars(self.level), vars(before)
        if any(now[name] is not was[name] for name in before.__dataclass_fields__ if name not in TEXTS):
            self.rested = 0
            self._restage()
            self._think_again()

    def _think_again(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.verdict = None

    def _take_authors_proof(self, proven: L) -> None:
        if proven is not self.level:
            self.history.amend(proven)
            self._think_again()
            self.save()

    def _take_verdict(self, verdict: V) -> None:
        """A level that has only been looked at is not saved for its proof's sake."""
        is_untouched = self.level is self._saved and not (self.history.can_undo or self.history.can_redo)
        self.verdict = verdict
        self.history.amend(verdict.applied_to(self.level))
        self._saved = self.level if is_untouched else self._saved
