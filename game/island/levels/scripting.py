"""A level with no window."""

import os
from collections.abc import Iterable

from game.engine.match import Match
from game.island.levels.mode import LevelMode
from game.island.levels.reading import read_level
from game.island.levels.voyage import Voyage, VoyageForTwo
from game.island.scripting import Island
from game.modding.scripting import FilePath, trusted_in_script
from game.storage.charts import level_path


class Level(Island):
    _MODE = LevelMode()

    def __init__(self, source: FilePath, mods: Iterable[FilePath] = ()) -> None:
        """A level's file, or one of the names that `levels` gives.

        It plays with the mods that it names and the pack that it lies in. As with `load`, those must be
        among `mods`, named earlier in this process, or switched on.
        """
        level = read_level(level_path(os.fspath(source)), trusted_in_script(mods))
        self._match = Match.begin(LevelMode().recipe(level))

    @property
    def name(self) -> str:
        return str(self._run.start.origin.options["name"])

    @property
    def solution(self) -> list[tuple[int, int, str]] | None:
        """The winning run that sets its par, in the form of `plan`. It holds from the start only."""
        par = self._run.start.par
        return list(par.run) if par else None


def levels() -> list[str]:
    """The bundled islands' names, in order."""
    return [level for mode in (Voyage(), VoyageForTwo()) for level in mode.chart.levels]
