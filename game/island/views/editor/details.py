"""All of an island that is not drawn, beside its words: its board, and its rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from components.core.start import PLAYER, Value
from game.island.editing import edits
from game.island.editing.pilots import with_roles
from game.island.levels.blueprint import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    Blueprint,
    settings_with,
    short_name,
    usual_setting,
)
from game.island.levels.reading import CHOICES
from game.screens.editor.details import DetailsForm
from game.ui.menu import Row
from game.ui.rows import setting_row
from systems.core.declarations import Setting

SWITCHES = {"wild:cliffs": "Cliffs block the way", "wild:floundering": "A moment to flounder ashore"}
SWITCHES_FOR_TWO = {"duo:pulling_out": "Each can pull the other out"}
LONGEST_SLIDER = 120
"""A setting that can go further is stepped, as a slider would be too coarse."""


class Details(DetailsForm[Blueprint]):
    A_TIP = "As in: Press {build} at the shore"

    def own_rows(self) -> list[Row]:
        return [*self._board_rows(), *self._rule_rows()]

    def changed(self, name: str, value: Any) -> Blueprint:
        return (
            edits.regridded(self._workshop.level, value) if name == "grid" else super().changed(name, value)
        )

    def _board_rows(self) -> Iterator[Row]:
        level = self._workshop.level
        for name, choices in CHOICES.items():
            yield self.choice(name, choices)
        for name in ("width", "height"):
            side = Setting(getattr(level, name), low=SHORTEST_SIDE, high=LONGEST_SIDE)
            yield setting_row(name, side, side.default, partial(self._resize, name))

    def _rule_rows(self) -> Iterator[Row]:
        level = self._workshop.level
        if len(level.cells_of(PLAYER)) > 1 and not with_roles(level, False).has_roles:
            yield setting_row("A diver and an engineer", Setting(True), level.has_roles, self._switch_roles)
        for feature, label in (SWITCHES | (SWITCHES_FOR_TWO if level.has_roles else {})).items():
            yield setting_row(label, Setting(True), feature in level.features, partial(self._switch, feature))
        for (feature, name), setting in settings_with(level.mods).items():
            if feature in (*level.all_features, *(mod.name for mod in level.mods)):
                value = level.settings.get(feature, {}).get(name, usual_setting(feature, name, level.mods))
                label = setting.label or f"{short_name(feature)}: {name}"
                row = setting_row(label, setting, value, partial(self._tune, feature, name))
                is_long = (setting.high or 0) - (setting.low or 0) > LONGEST_SLIDER
                yield replace(row, level=None, slide=None) if is_long else row

    def _resize(self, name: str, side: Value) -> None:
        """From the ground as it was on opening, so that sliding down and up again loses nothing."""
        level, opened = self._workshop.level, self._opened
        size = {"width": level.width, "height": level.height, name: int(side)}
        whole = replace(
            level, width=opened.width, height=opened.height, ground=opened.ground, things=opened.things
        )
        self._workshop.change(edits.resized(whole, **size), (self, name))

    def _switch(self, feature: str, is_on: Value) -> None:
        self._workshop.change(edits.switched(self._workshop.level, feature, is_on))

    def _switch_roles(self, are_on: Value) -> None:
        self._workshop.change(with_roles(self._workshop.level, are_on))

    def _tune(self, feature: str, name: str, value: Value) -> None:
        self._workshop.change(edits.tuned(self._workshop.level, feature, name, value), (self, feature, name))
