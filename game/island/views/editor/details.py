"""All of a level that is not drawn: its words, its board, and its rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from components.core.start import PLAYER, Value
from game.island.editing import edits
from game.island.editing.pilots import with_roles
from game.island.editing.workshop import Workshop
from game.island.levels.blueprint import (
    LONGEST_SIDE,
    SHORTEST_SIDE,
    level_settings,
    short_name,
    usual_setting,
)
from game.island.levels.reading import CHOICES, TEXTS
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.rows import choice_row, setting_row
from game.ui.services import Ui
from systems.core.declarations import Setting

SWITCHES = {"wild:cliffs": "Cliffs block the way", "wild:floundering": "A moment to flounder ashore"}
SWITCHES_FOR_TWO = {"duo:pulling_out": "Each can pull the other out"}
PLACEHOLDERS = {
    "name": "Untitled",
    "story": "A line to set the scene",
    "tip": "As in: Press {build} at the shore",
}
LONGEST_SLIDER = 120
"""A setting that can go further is stepped, as a slider would be too coarse."""


class Details(Dialog):
    WIDTH = 620

    def __init__(self, ui: Ui, workshop: Workshop) -> None:
        super().__init__(ui, "Details", icon="icon_settings")
        self._workshop, self._opened = workshop, workshop.level
        self._has_had_a_key = False

    def rows(self) -> Sequence[Row]:
        return [
            *self._word_rows(),
            *self._board_rows(),
            *self._rule_rows(),
            self.back_row("Done", "icon_won"),
        ]

    def on_key(self, key: str) -> None:
        self._has_had_a_key = True
        super().on_key(key)

    def on_text(self, text: str) -> None:
        """The letter of the key that opened this comes too, and is no part of the name."""
        if self._has_had_a_key or self.age > 1:
            super().on_text(text)

    def update(self, seconds: float) -> None:
        self._workshop.update(seconds)

    def on_close(self) -> None:
        name = self._workshop.level.name.strip() or PLACEHOLDERS["name"]
        if name != self._workshop.level.name:
            self._put("name", name)
        self._workshop.save()

    def _word_rows(self) -> Iterator[Row]:
        for name in TEXTS:
            text = getattr(self._workshop.level, name)
            yield Row(
                name.title(),
                partial(self.menu.on_key, "DOWN"),
                "" if text == PLACEHOLDERS[name] else text,
                typed=partial(self._type, name),
                placeholder=PLACEHOLDERS[name],
            )

    def _board_rows(self) -> Iterator[Row]:
        level = self._workshop.level
        for name, choices in CHOICES.items():
            row = choice_row(name.title(), list(choices), getattr(level, name), partial(self._put, name))
            yield replace(row, choices=[choice._replace(icon="") for choice in row.choices])
        for name in ("width", "height"):
            side = Setting(getattr(level, name), low=SHORTEST_SIDE, high=LONGEST_SIDE)
            yield setting_row(name, side, side.default, partial(self._resize, name))

    def _rule_rows(self) -> Iterator[Row]:
        level = self._workshop.level
        if len(level.cells_of(PLAYER)) > 1 and not with_roles(level, False).has_roles:
            yield setting_row("A diver and an engineer", Setting(True), level.has_roles, self._switch_roles)
        for feature, label in (SWITCHES | (SWITCHES_FOR_TWO if level.has_roles else {})).items():
            yield setting_row(label, Setting(True), feature in level.features, partial(self._switch, feature))
        for (feature, name), setting in level_settings().items():
            if feature in level.all_features:
                value = level.settings.get(feature, {}).get(name, usual_setting(feature, name))
                label = setting.label or f"{short_name(feature)}: {name}"
                row = setting_row(label, setting, value, partial(self._tune, feature, name))
                is_long = (setting.high or 0) - (setting.low or 0) > LONGEST_SLIDER
                yield replace(row, level=None, slide=None) if is_long else row

    def _type(self, name: str, text: str) -> None:
        self._put(name, text[: TEXTS[name]])

    def _put(self, name: str, value: Any) -> None:
        level = self._workshop.level
        changed = edits.regridded(level, value) if name == "grid" else replace(level, **{name: value})
        self._workshop.change(changed, (self, name))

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
