"""A copy of a game in which moves can be tried under all its rules, and taken back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import msgspec

from components.core.arrays import Bools, Bytes
from components.flood_it.painting import Tiles
from game.engine.run import Run
from game.flood_it.game import FLOOD_IT
from game.flood_it.modded.rules import counts_only_moves
from game.flood_it.solver.lines import Line
from systems.core.bookmarks import Bookmark, Bookmarks
from systems.core.building import new_world
from systems.core.errors import ModError
from systems.core.frame import step
from systems.core.snapshot import take
from systems.core.teams import score_of
from systems.flood_it.painting import colour_count
from systems.flood_it.terrain import TERRAIN_CACHE, Terrain, terrain_of


class State(NamedTuple):
    line: Line
    """The moves that lead here from the sandbox's start."""
    score: int
    is_won: bool
    is_finished: bool
    colours: Bytes
    region: Bools
    terrain: Terrain
    mark: Bookmark

    @property
    def water(self) -> int:
        return int(self.colours[self.terrain.spring])

    @property
    def rank(self) -> tuple[int, int]:
        """Of two wins, the lower is the better."""
        return self.score, len(self.line)


class Sandbox:
    """It starts where the run is, but has no limit; so a game that was lost goes on, as the player's may."""

    def __init__(self, run: Run) -> None:
        self._world = world = new_world(run.rules, replace(run.start, par=None), take(run.world))
        if world.status == "lost":
            world.outcome.status = "playing"
        self.geometry, self.colours = world.geometry, range(colour_count(run.start))
        self.pours = 0
        """The measure of the work done."""
        self.is_even = counts_only_moves(run.rules)
        """Whether every move so far has added one to the score, so that a shorter line is a better one."""
        self.has_failed = False
        self._bookmarks = Bookmarks(world, lasting=[TERRAIN_CACHE])
        self.start = self._state(())
        self._present: Bookmark | None = self.start.mark

    def pour(self, state: State, colour: int) -> State | None:
        """None if the move cannot be made, or loses."""
        if colour == state.water or colour not in self.colours or not self.can_go_on(state):
            return None
        world, self.pours = self._world, self.pours + 1
        present, self._present = self._present, None
        try:
            if present is not state.mark:
                self._bookmarks.go_to(state.mark, present)
            step(world, [(world.frame, 0, str(colour))])
            after = self._state((*state.line, colour))
        except (ModError, TypeError, msgspec.ValidationError) as error:  # or it left what cannot be saved
            self._note_failure(error)
            return None
        self._present = after.mark
        self.is_even &= after.score == state.score + 1
        return None if world.status == "lost" else after

    def win_by(self, line: Iterable[int]) -> State | None:
        """Where a line wins, if it does. A move that cannot be made is left out."""
        state = self.start
        for colour in line:
            if colour != state.water and self.can_go_on(state):
                if not (after := self.pour(state, colour)):
                    return None
                state = after
        return state if state.is_won else None

    @staticmethod
    def can_go_on(state: State) -> bool:
        return not state.is_won and not state.is_finished

    def _state(self, line: Line) -> State:
        world, tiles = self._world, self._world.single(Tiles)
        board = tiles.colours.copy(), tiles.region.copy(), terrain_of(world)
        standing = score_of(world, world.board), world.status == "won", FLOOD_IT.is_finished_with(world)
        return State(line, *standing, *board, self._bookmarks.take())

    def _note_failure(self, error: Exception) -> None:
        """The player may never go that way, so the game is not refused for it."""
        if isinstance(error, ModError) and not self.has_failed:
            problem = f"it fails on a line that was tried for par: {error.problem} ({error.where})"
            if (error.mod, problem) not in (warnings := self._world.rules.warnings):
                warnings.append((error.mod, problem))
        self.has_failed = True
