"""A wild island with no window."""

from collections.abc import Iterable

from game.engine.match import Match
from game.island.scripting import Island
from game.island.wild.mode import WildMode
from game.modding.scripting import FilePath, ModSettings, recipe_for


class WildIsland(Island):
    _MODE = WildMode()

    def __init__(
        self,
        kind: str = "causeways",
        seed: str | int | None = None,
        players: int = 1,
        grid: str = "square",
        difficulty: str = "normal",
        mods: Iterable[FilePath] = (),
        *,
        mod_settings: ModSettings | None = None,
    ) -> None:
        options = {"kind": kind, "players": players, "grid": grid, "difficulty": difficulty}
        self._match = Match.begin(recipe_for(self._MODE, options, seed, mods, mod_settings))
