"""A level being edited: its history, its file, and what the planner has said of it so far."""

from collections.abc import Sequence
from functools import partial

from game.engine.worker import Job, Worker
from game.island.almanac import Almanac
from game.island.editing.history import History
from game.island.editing.verdicts import Verdict, outlook_for, verdict_on, with_win
from game.island.jobs import Ghost
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import Attempt, attempt, run_of
from game.island.levels.writing import text_of
from game.island.planner.directions import Cue
from game.island.planner.forecast import Forecast
from game.island.survey import Survey
from game.storage.log import log_failure
from game.storage.own_levels import LevelFile

REST_SECONDS = 0.25
"""The planner is asked when the level has been left alone for so long."""
SAVE_SECONDS = 0.5
"""At the most, between a change and its saving."""
WORDS = ("name", "story", "tip")


class Workshop:
    """To the stage it is an adviser, whose hint is the proof."""

    ghost: Ghost | None = None
    cues: Sequence[Cue] = ()

    def __init__(self, level: Blueprint, file: LevelFile, worker: Worker) -> None:
        self.history, self.file, self._worker = History(level), file, worker
        self.run = run_of(level)
        self.almanac: Almanac | None = None
        self.verdict: Verdict | None = None
        """None while the planner has yet to answer."""
        self.shows_proof = False
        self.rested = REST_SECONDS
        """Seconds since the island last changed."""
        self._saved, self._unsaved_for = level, 0.0
        self._job: Job[tuple[Forecast, Survey]] | Job[Verdict] | None = None
        file.is_called(level.name)

    @property
    def level(self) -> Blueprint:
        return self.history.level

    @property
    def paths(self) -> list[list[int]]:
        proof = self.verdict.proof if self.verdict and self.shows_proof else None
        return [list(path) for path in proof.paths] if proof else []

    def change(self, level: Blueprint, gesture: object = None) -> None:
        if level is not (before := self.level):
            self.history.change(level, gesture)
            self._follow(before)

    def step(self, way: int) -> None:
        """Back or forward through its history."""
        before = self.level
        self.history.step(way)
        self._follow(before)
        self.save()

    def take_win(self, win: Attempt) -> None:
        if (proven := with_win(self.level, win)) is not self.level:
            self.history.amend(proven)
            self._think_again()
            self.save()

    def update(self, seconds: float) -> None:
        self.rested += seconds
        self._unsaved_for = self._unsaved_for + seconds if self.level is not self._saved else 0
        if self._unsaved_for >= SAVE_SECONDS:
            self.save()
        if not self._job and self.rested >= REST_SECONDS:
            self._job = self._worker.submit(partial(outlook_for, self.level), self._take_outlook, self._fail)

    def save(self, *, even_if_unchanged: bool = False) -> None:
        if self.level is not self._saved or even_if_unchanged:
            self._saved = self.level
            self.file.save(self.level.name, text_of(self.level))

    def close(self) -> None:
        """A run that the last change has spoilt is not left in the file as its proof."""
        if not self.verdict and self.level.solution and not attempt(self.run, self.level.solution).wins:
            self.history.amend(Verdict().applied_to(self.level))
        self.save()
        self._think_again()

    def _follow(self, before: Blueprint) -> None:
        """New words change nothing that the planner has said."""
        now, was = vars(self.level), vars(before)
        if any(now[name] is not was[name] for name in now if name not in WORDS):
            self.run, self.almanac, self.rested = run_of(self.level), None, 0
            self._think_again()

    def _think_again(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.verdict = None

    def _take_outlook(self, outlook: tuple[Forecast, Survey]) -> None:
        self.almanac = Almanac(outlook[0])
        self.almanac.survey = outlook[1]
        self._job = self._worker.submit(partial(verdict_on, self.level), self._take_verdict, self._fail)

    def _take_verdict(self, verdict: Verdict) -> None:
        """A level that has only been looked at is not saved for its proof's sake."""
        is_untouched = self.level is self._saved and not (self.history.can_undo or self.history.can_redo)
        self.verdict = verdict
        self.history.amend(verdict.applied_to(self.level))
        self._saved = self.level if is_untouched else self._saved

    def _fail(self, error: Exception) -> None:
        log_failure(error)
        self.verdict = Verdict(trouble=f"The planner failed: {error}")
