"""Keeps a board's par, proof and hints coming, while the player is already free to move."""

from collections.abc import Callable
from functools import partial

from components.core.start import Par
from game.engine.match import Match
from game.engine.worker import Job, Worker
from game.flood_it.hints import game_with, line_in_hand
from game.flood_it.jobs import par_of, whole_line, with_proof
from game.flood_it.modded.rules import rule_changers
from game.flood_it.par_notes import NO_PAR, obstacle, par_note
from game.storage.log import log_failure


class BoardAdviser:
    def __init__(self, match: Match, worker: Worker, warn: Callable[[str], object]) -> None:
        self._match, self._worker, self._warn = match, worker, warn
        self.has_hint_failed = False
        self._line: list[str] = []
        self._asked_for: list[str] | None = None
        self._par: Job[Par | None] | None = None
        self._proof: Job[Par] | None = None
        self._hint: Job[list[str]] | None = None
        if match.run.par is None and match.mode.has_par:
            match.expect_par()

    @property
    def par_progress(self) -> float | None:
        """None once par is known, or known not to be had."""
        if not self._match.awaits_par:
            return None
        return self._par.progress if self._par else 0.0

    def work(self) -> None:
        """Call once a frame."""
        match, par = self._match, self._match.run.start.par
        if match.awaits_par and not self._par:
            self._par = self._worker.submit(
                partial(par_of, match.position()), self._take_par, self._do_without_par
            )
        elif par and not par.proven and not self._proof:
            task = partial(with_proof, match.position(), par)
            self._proof = self._worker.submit(task, match.take_par, log_failure, awaited=False)

    def obstacle(self) -> str:
        """Why no line could flood the board from here, if that is plain without a search."""
        run = self._match.run
        return "" if rule_changers(run.rules) else obstacle(run)

    def next_colour(self) -> int | None:
        """The hint for this position, or None while it is being worked out."""
        match, played = self._match, game_with(self._match.run)
        if line := line_in_hand(match.run, self._line):
            return line[0]
        # Par comes first: hints that keep to its line can never take longer than it.
        is_finished = match.mode.is_finished_with(match.run.world)
        if not (match.awaits_par or is_finished) and self._asked_for != played:
            self._asked_for = played
            if self._hint:
                self._hint.cancel()
            task = partial(whole_line, match.position(), self._line)
            self._hint = self._worker.submit(task, self._take_line, self._do_without_hint)
        return None

    def stop(self) -> None:
        for job in (self._par, self._proof, self._hint):
            if job:
                job.cancel()

    def _take_line(self, line: list[str]) -> None:
        self._line, self._asked_for = line, None

    def _take_par(self, par: Par | None) -> None:
        self._match.take_par(par)
        if par is None:
            self._warn(par_note(self._match.run))

    def _do_without_par(self, error: Exception) -> None:
        log_failure(error)
        self._match.take_par(None)
        self._warn(f"{NO_PAR} {error}")

    def _do_without_hint(self, error: Exception) -> None:
        log_failure(error)
        self._warn(f"There is no hint, because {error}")
        self.has_hint_failed, self._asked_for = True, None
