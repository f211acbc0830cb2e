"""Flood It with no window."""

import os
from collections.abc import Iterable, Sequence

from components.arrays import Bytes
from components.start import BoardOptions
from game.generation.boards import with_par
from game.requests import BoardRequest, board_sides
from game.runs.board_run import BoardRun
from game.scripting.base import FilePath, ModSettings, Playable, checked_settings, trust
from game.solvers.board_hints import best_line


class FloodIt(Playable[BoardRun]):
    _hinted: Sequence[int] = ()

    def __init__(
        self,
        size: int | str | tuple[int, int] = 14,
        colors: int = 6,
        seed: str | int | None = None,
        difficulty: str = "normal",
        board: FilePath | None = None,
        mods: Iterable[FilePath] = (),
        *,
        mod_settings: ModSettings | None = None,
    ) -> None:
        self._mods = trust(mods)
        options = BoardOptions(*board_sides(size), colors, "" if seed is None else str(seed), difficulty)
        request = BoardRequest(options, self._mods)
        request.settings.update(checked_settings(request.loadout, mod_settings))
        if board is not None:
            request = request.with_board(os.fspath(board))
        rules = request.loadout.rulebook()
        self._run = BoardRun(rules, with_par(rules, request.deal(rules)))

    def flood(self, color: int) -> bool:
        """Make a move. False, and no move, for the current colour or a finished board."""
        return self._run.flood(color)

    def send(self, action: str) -> bool:
        """Send an action that a mod has added."""
        return self._run.act(action)

    def suggest(self) -> int | None:
        """The best colour for the next move; None once the board is flooded."""
        if self.fully_flooded:
            return None
        line = best_line(self._run, self._hinted)
        self._hinted = [*self._run.colours_played, *line]
        return line[0]

    def undo(self) -> bool:
        return self._run.undo()

    def redo(self) -> bool:
        return self._run.redo()

    @property
    def tiles(self) -> Bytes:
        """Colours from 0, as [y, x]."""
        return self._as_rows(self._run.tiles.colours)

    @property
    def moves(self) -> int:
        return self._run.score

    @property
    def proven(self) -> bool:
        """Whether par is known to be the fewest moves possible."""
        return self._run.start.proven

    @property
    def limit(self) -> int | None:
        return self._run.start.limit

    @property
    def fully_flooded(self) -> bool:
        return self._run.fully_flooded
