"""A duel with no window."""

from collections.abc import Mapping

import numpy as np

from components.core.arrays import Bytes, Ints
from components.flood_it.duel import Waters
from components.flood_it.painting import Tiles
from game.engine.match import Match
from game.flood_it.duel.computer import Duellist
from game.flood_it.duel.mode import SIDE, DuelMode
from game.flood_it.duel.standing import allowed_colours, tiles_held
from game.flood_it.options import board_sides
from game.modding.scripting import Playable, check_computers, recipe_for
from systems.core.errors import check_range
from systems.core.teams import winner_of
from systems.flood_it.duel import turn_of
from systems.flood_it.painting import colour_count


class Duel(Playable):
    _MODE = DuelMode()

    def __init__(
        self,
        size: int | str | tuple[int, int] = 14,
        colors: int = 6,
        seed: str | int | None = None,
        computers: Mapping[int, str] | None = None,
        grid: str = "square",
    ) -> None:
        options = {**board_sides(size, SIDE), "colours": colors, "grid": grid}
        self._match = Match.begin(recipe_for(self._MODE, options, seed, (), None))
        self.seat(computers or {})

    def seat(self, computers: Mapping[int, str]) -> None:
        """From now on the computer plays these players, and no others. If it is its turn, it moves now."""
        self._match.seat([Duellist(player, level) for player, level in check_computers(computers).items()])
        self._let_computers_play()

    def flood(self, color: int) -> bool:
        """Move for the player whose turn it is. False for either water's colour, or a finished duel."""
        colour = check_range("colour", color, 0, colour_count(self._run.start) - 1)
        is_taken = self._match.send(self.turn, str(colour))
        self._let_computers_play()
        return is_taken

    def undo(self) -> bool:
        """Take back the last move made by `flood`, with the computer's answer."""
        return self._match.undo()

    @property
    def tiles(self) -> Bytes:
        """Colours from 0, as [y, x]."""
        return self._as_rows(self.world.single(Tiles).colours)

    @property
    def owners(self) -> Ints:
        """As [y, x]: 0, 1, or -1 for a dry tile."""
        owners: Ints = self.world.single(Waters).owners.astype(np.int64)
        return self._as_rows(owners)

    @property
    def turn(self) -> int:
        return turn_of(self.world)

    @property
    def allowed(self) -> list[int]:
        """The colours that `flood` would take now."""
        return allowed_colours(self.world)

    @property
    def scores(self) -> list[int]:
        """Each player's tiles, with those that they have walled off."""
        return tiles_held(self.world)

    @property
    def moves(self) -> int:
        """Both players' together."""
        return self._run.score

    @property
    def winner(self) -> int | None:
        return winner_of(self.world)

    def _let_computers_play(self) -> None:
        while self.status == "playing" and any(it.player == self.turn for it in self._match.computers):
            self._match.pass_time(0)
