"""Flood It with no window."""

import os
from collections.abc import Iterable, Sequence

from components.core.arrays import Bytes
from components.flood_it.painting import Tiles
from game.engine.match import Match
from game.flood_it.classic import ClassicBoard, with_board
from game.flood_it.game import FLOOD_IT
from game.flood_it.hints import best_line, board_of, game_with
from game.flood_it.levels.ladder import Ladder
from game.flood_it.modded.guide import plain_line
from game.flood_it.options import board_sides
from game.modding.scripting import FilePath, ModSettings, Playable, recipe_for
from systems.core.errors import check_choice, check_range
from systems.flood_it.judging import is_flooded
from systems.flood_it.painting import colour_count, water_colour


class FloodIt(Playable):
    _MODE = ClassicBoard()
    _hinted: Sequence[str] = ()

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
        grid: str = "square",
        start: str = "corner",
        ideas: Iterable[str] = (),
    ) -> None:
        options = {
            **board_sides(size),
            "colours": colors,
            "difficulty": difficulty,
            "grid": grid,
            "start": start,
        }
        for idea in [ideas] if isinstance(ideas, str) else ideas:
            options[check_choice("an idea", idea, FLOOD_IT.optional_features)] = True
        recipe = recipe_for(self._MODE, options, seed, mods, mod_settings)
        self._match = Match.begin(recipe if board is None else with_board(recipe, os.fspath(board)))

    def flood(self, color: int) -> bool:
        """Make a move. False, and no move, for the current colour or a finished board."""
        if FLOOD_IT.is_finished_with(self.world):
            return False
        return self._match.send(0, str(check_range("colour", color, 0, colour_count(self._run.start) - 1)))

    def send(self, action: str) -> bool:
        """Send an action that a mod has added."""
        return not FLOOD_IT.is_finished_with(self.world) and self._match.send(
            0, check_choice("action", action, self._run.rules.actions)
        )

    def suggest(self) -> int | None:
        """The best colour for the next move; None once the board is finished."""
        if FLOOD_IT.is_finished_with(self.world):
            return None
        line = best_line(self._run, self._hinted)
        self._hinted = game_with(self._run, line)
        # If no win was found under a mod's rules, the solver's own advice is better than none.
        count, region = colour_count(self._run.start), self.world.single(Tiles).region
        line = line or plain_line(*board_of(self._run), region, count)
        return line[0] if line else (water_colour(self.world) + 1) % count

    def undo(self) -> bool:
        return self._match.undo()

    def redo(self) -> bool:
        return self._match.redo()

    @property
    def tiles(self) -> Bytes:
        """Colours from 0, as [y, x]."""
        return self._as_rows(self._run.world.single(Tiles).colours)

    @property
    def moves(self) -> int:
        return self.world.single(Tiles).moves if self._match.mode.billing else self.score

    @property
    def proven(self) -> bool:
        """Whether par is known to be the fewest moves possible."""
        return bool(self._run.start.par and self._run.start.par.proven)

    @property
    def par_note(self) -> str:
        """Why there is no par, or no proof; empty if par is proven."""
        return self._match.mode.par_note(self._run)

    @property
    def solution(self) -> list[int] | None:
        """The colours that make par, from the start."""
        return list(self._run.start.par.solution) if self._run.start.par else None

    @property
    def limit(self) -> int | None:
        return self._run.start.par.limit if self._run.start.par else None

    @property
    def fully_flooded(self) -> bool:
        return is_flooded(self._run.world)


def boards() -> list[str]:
    """The names of the Ladder's boards, in order."""
    return Ladder().chart.levels
