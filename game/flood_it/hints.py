"""Hints for Flood It that never lead past par."""

from collections.abc import Sequence

from components.core.arrays import Bytes
from components.flood_it.painting import Tiles
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.flood_it.game import colours_played
from game.flood_it.modded.rules import rule_changers
from game.flood_it.modded.search import HINT_WORK, search
from game.flood_it.solver import solve
from systems.flood_it.terrain import Terrain, terrain_of


def board_of(run: Run) -> tuple[Bytes, Terrain]:
    """As the solver takes it."""
    return run.world.single(Tiles).colours, terrain_of(run.world)


def pars_line(run: Run) -> list[int]:
    return run.start.par.solution if run.start.par else []


def game_with(run: Run, line: Sequence[int] = ()) -> list[str]:
    """Every action so far, a mod's too, and then a line's."""
    return [*(action for _, _, action in run.played), *map(str, line)]


def line_in_hand(run: Run, earlier: Sequence[str] = ()) -> list[int] | None:
    """The rest of par's line, or of the game that an earlier hint foresaw, if the player has kept to it."""
    played = game_with(run)
    for game in (list(map(str, pars_line(run))), list(earlier)):
        rest = game[len(played) :]
        if rest and game[: len(played)] == played and all(map(str.isdecimal, rest)):
            return list(map(int, rest))
    return None


def best_line(run: Run, earlier: Sequence[str] = (), progress: Progress = unwatched) -> list[int]:
    """The moves to play from here; none if, under a mod's rules, no win is found."""
    line = line_in_hand(run, earlier)
    if line is not None:
        return line
    # After a slip, par's line often still floods the board, and is then the one to beat.
    if not rule_changers(run.rules):
        return list(solve(*board_of(run), "hint", known=pars_line(run) or None, progress=progress).moves)
    lines = pars_line(run), [int(it) for it in earlier if it.isdecimal()]
    slip = max(len(colours_played(run)) - 1, 0)
    found = search(run, [line[slip:] for line in lines], HINT_WORK, progress)
    return list(found.moves) if found else []
