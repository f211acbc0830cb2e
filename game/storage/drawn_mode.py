"""A mode whose levels are drawn, and come from files rather than seeds."""

from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from components.core.start import Options, Start
from game.engine.mode import Mode, Recipe
from game.engine.progress import Progress
from game.storage.level_formats import Drawn, LevelFormat
from systems.core.declarations import Option
from systems.core.errors import InputError

L = TypeVar("L")

WORDS = dict.fromkeys(("name", "story", "tip", "place"), Option(""))
"""Like all its options, they come from the level, so that a save or a replay needs no file beside it."""


class DrawnMode(Mode):
    is_set_up = False
    remembers_help = False
    level_format: ClassVar[LevelFormat[Any]]

    def recipe(self, level: Drawn, place: str = "") -> Recipe:
        """`place` is where a bundled level stands on its chart."""
        return Recipe(self, {"place": place}, imported=level)

    def level_in(self, recipe: Recipe, kind: type[L]) -> L:
        if not isinstance(level := recipe.imported, kind):
            raise InputError("a level has no share code: it is shared as a file, or as its text")
        return level

    def remake(self, recipe: Recipe, start: Start, progress: Progress) -> Start:
        return replace(start)

    def from_text(self, text: str) -> Recipe | None:
        level = self.level_format.level_in(text)
        return self.recipe(level) if level else None

    def summary(self, options: Options) -> list[str]:
        return [options["name"]]

    def describe(self, start: Start) -> str:
        return str(start.origin.options["name"])

    def heading(self, start: Start) -> tuple[str, str]:
        return self.describe(start), f"A level · {start.origin.options['difficulty'].title()}"
