"""All of a board that is not painted, beside its words: its size, grid, colours and difficulty."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.flood_it.editing import edits
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.reading import CHOICES
from game.flood_it.options import OPTIONS
from game.flood_it.presets import MEASURES
from game.screens.editor.details import DetailsForm
from game.ui.menu import Row
from game.ui.rows import setting_row
from systems.core.declarations import Setting


def measure_row(name: str, value: int, put: Callable[[Any], object]) -> Row:
    return setting_row(name, Setting(value, low=OPTIONS[name].low, high=OPTIONS[name].high), value, put)


class BoardDetails(DetailsForm[Blueprint]):
    A_TIP = "As in: Press {hint} for a hint"

    def own_rows(self) -> list[Row]:
        level = self._workshop.level
        return [
            *(self.choice(name, choices) for name, choices in CHOICES.items()),
            *(measure_row(name, getattr(level, name), partial(self.put, name)) for name in MEASURES),
        ]

    def changed(self, name: str, value: Any) -> Blueprint:
        """Measures are taken from the board as it was on opening, so that down and up again loses nothing."""
        level = super().changed(name, value)
        if name not in MEASURES:
            return level
        board = edits.with_colours(edits.resized(self._opened, level.width, level.height), level.colours)
        return replace(
            level,
            tiles=board.tiles,
            things=board.things,
            mod_things=board.mod_things,
            solution=board.solution,
        )
