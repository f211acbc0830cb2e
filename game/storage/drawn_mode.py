"""A mode whose levels are drawn, and come from files rather than seeds."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypeVar

from components.core.start import Options, Par, Start
from game.engine.loadout import Loadout
from game.engine.mode import Mode, Recipe
from game.engine.progress import Progress
from game.engine.run import Run
from game.storage.level_formats import Drawn, LevelFormat
from systems.core.declarations import Option
from systems.core.errors import InputError

L = TypeVar("L")

WORDS = dict.fromkeys(("name", "story", "tip", "place"), Option(""))
"""Like all its options, they come from the level, so that a save or a replay needs no file beside it."""


class DrawnMode(Mode):
    is_set_up = False
    remembers_help = False
    plays_levels = True
    level_format: LevelFormat[Any]
    stars: tuple[str, ...]
    """What a level on a chart can earn. They are stored in the player's progress."""
    pack_screens: str
    """As `screens`, for a pack of such levels."""
    pack_picture: str

    def stars_with(self, kinds: Collection[str]) -> tuple[str, ...]:
        """Of a level that has these kinds of thing."""
        return self.stars

    def recipe(self, level: Drawn, place: str = "") -> Recipe:
        """`place` is where it stands on its chart."""
        return Recipe(self, {"name": level.name, "place": place}, mods=level.mods, imported=level)

    def level_in(self, recipe: Recipe, kind: type[L]) -> L:
        if not isinstance(level := recipe.imported, kind):
            raise InputError("a level has no share code: it is shared as a file, or as its text")
        return level

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        """Its settings are its own, whatever the player has chosen for those mods elsewhere."""
        rules = Loadout(self.game, start.features, recipe.mods).rulebook()
        known = {it: its for it, its in start.settings.items() if it not in rules.versions}
        settings = rules.with_defaults(start.origin.tuning | known)
        run = Run(rules, replace(start, mods=dict(rules.versions), settings=settings, par=None))
        return replace(run.start, par=self.par_again(run, start.par, progress))

    @abstractmethod
    def par_again(self, run: Run, old: Par | None, progress: Progress) -> Par | None:
        """For a level whose rules have changed."""

    def summary(self, options: Options) -> list[str]:
        return [options["name"]]

    def describe(self, start: Start) -> str:
        return str(start.origin.options["name"])

    def heading(self, start: Start) -> tuple[str, str]:
        return self.describe(start), f"A level · {start.origin.options['difficulty'].title()}"
