"""Keeps a board's par, proof and hints coming, while the player is already free to move."""

from collections.abc import Callable
from functools import partial

from components.core.start import Par
from game.engine.match import Match
from game.engine.worker import Job, Worker
from game.flood_it.game import colours_played
from game.flood_it.generation import provable
from game.flood_it.hints import line_in_hand
from game.flood_it.jobs import par_of, whole_line, with_proof
from game.flood_it.solver import unreachable_cells
from game.storage.log import log_failure
from systems.flood_it.judging import is_flooded
from systems.flood_it.terrain import terrain_of


class BoardAdviser:
    def __init__(self, match: Match, worker: Worker, warn: Callable[[str], object]) -> None:
        self._match, self._worker, self._warn = match, worker, warn
        self.has_hint_failed = False
        self._line: list[int] = []
        self._asked_for: list[int] | None = None
        self._par: Job[Par | None] | None = None
        self._proof: Job[Par] | None = None
        self._hint: Job[list[int]] | None = None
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
        elif par and not par.proven and not self._proof and provable(match.run.rules):
            task = partial(with_proof, match.position(), par)
            self._proof = self._worker.submit(task, match.take_par, log_failure, awaited=False)

    def obstacle(self) -> str:
        """Why no line could flood the board from here, if none could."""
        lost = len(unreachable_cells(terrain_of(self._match.run.world)))
        return f"the water can never reach {lost:,} of its tiles" if lost else ""

    def next_colour(self) -> int | None:
        """The hint for this position, or None while it is being worked out."""
        match, played = self._match, colours_played(self._match.run)
        if line := line_in_hand(match.run, self._line):
            return line[0]
        # Par comes first: hints that keep to its line can never take longer than it.
        if not match.awaits_par and self._asked_for != played and not is_flooded(match.run.world):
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

    def _take_line(self, line: list[int]) -> None:
        self._line, self._asked_for = line, None

    def _take_par(self, par: Par | None, cause: str = "") -> None:
        self._match.take_par(par)
        if par is None:
            cause = cause or self.obstacle() or "with these mods the solver's line does not win"
            self._warn(f"This board has no par, limit or medal, because {cause}")

    def _do_without_par(self, error: Exception) -> None:
        log_failure(error)
        self._take_par(None, str(error))

    def _do_without_hint(self, error: Exception) -> None:
        log_failure(error)
        self._warn(f"There is no hint, because {error}")
        self.has_hint_failed, self._asked_for = True, None
