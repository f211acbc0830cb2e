"""What is remembered of a finished run, and the medals and bests that follow from it."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass

from components.core import Status
from components.start import BoardStart, IslandStart
from game.storage.run_files import SavedRun
from systems.core.rulebook import Game

FORMAT, FORMAT_VERSION = "floodline-record", 1


@dataclass(frozen=True)
class Record:
    finished: datetime.datetime
    game: Game
    mode: str
    seed: str
    status: Status
    score: int
    par: int | None
    assisted: bool

    @property
    def medal(self) -> str | None:
        if self.status != "won" or not self.par:
            return None
        return next(
            (medal for medal, most in medal_limits(self.game, self.par) if self.score <= most), "bronze"
        )

    @property
    def over_par(self) -> int:
        return self.score - (self.par or 0)


def medal_limits(game: Game, par: int) -> list[tuple[str, int]]:
    """The highest score that earns gold, and silver. Any other win earns bronze."""
    if game == "island":
        return [("gold", par + max(par // 20, 2)), ("silver", par + max(par // 4, 6))]
    return [("gold", par), ("silver", par + 2)]


def mode_name(start: IslandStart | BoardStart) -> str:
    """Runs with the same name are alike enough to compare."""
    if isinstance(start, BoardStart):
        board = start.options
        parts = [f"{board.width} × {board.height}", f"{board.colours} colours", board.difficulty.title()]
    else:
        island = start.options
        parts = [f"{island.shape.title()} {island.size}", island.difficulty.title()]
        parts += ["Hex"] * (island.grid == "hex") + ["2 players"] * (island.players == 2)
    return " · ".join([*parts, *start.mods])


def record_of(run: SavedRun) -> Record:
    start, result, now = run.start, run.result, datetime.datetime.now(datetime.UTC)
    return Record(
        now,
        run.game,
        mode_name(start),
        start.options.seed,
        result.status,
        result.score,
        start.par,
        run.assisted,
    )


def bests(records: Iterable[Record]) -> list[Record]:
    """For each mode, the unassisted win that did best against par; of equals, the first."""
    best: dict[tuple[str, str], Record] = {}
    wins = (record for record in records if record.medal and not record.assisted)
    for record in sorted(wins, key=lambda record: (record.over_par, record.finished)):
        best.setdefault((record.game, record.mode), record)
    return [best[mode] for mode in sorted(best)]
