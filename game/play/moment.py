"""A run at one moment, as plain data that can pass between the window and the worker."""

from dataclasses import dataclass
from typing import Any

from components.start import BoardStart, IslandStart
from game.mods.loadout import Loadout
from game.runs.board_run import BoardRun
from game.runs.island_run import IslandRun
from game.runs.run import Run, Stamped
from game.storage.run_files import SavedRun
from systems.core.snapshot import Snapshot


@dataclass(frozen=True, eq=False)
class Moment:
    loadout: Loadout
    start: IslandStart | BoardStart
    actions: list[Stamped]
    checkpoints: list[Snapshot]  # the last is the present
    pending: int = 0

    @classmethod
    def of(cls, run: Run[Any], loadout: Loadout, *, history: bool = False) -> "Moment":
        past = [state for state in run.checkpoints if state.frame < run.frame] if history else []
        return cls(loadout, run.start, run.played, [*past, run.snapshot()], len(run.pending))

    @classmethod
    def of_saved(cls, saved: SavedRun, loadout: Loadout) -> "Moment":
        return cls(loadout, saved.start, saved.actions, saved.checkpoints, saved.pending)

    @property
    def frame(self) -> int:
        return self.checkpoints[-1].frame

    def island(self) -> IslandRun:
        assert isinstance(self.start, IslandStart)
        return IslandRun(self.loadout.rulebook(), self.start, self.actions, self.checkpoints, self.pending)

    def board(self) -> BoardRun:
        assert isinstance(self.start, BoardStart)
        return BoardRun(self.loadout.rulebook(), self.start, self.actions, self.checkpoints, self.pending)
