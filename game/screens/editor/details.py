"""All of a level that is not drawn: its words, and whatever rows its game adds."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Generic

from game.storage.level_formats import L
from game.storage.level_text import TEXTS
from game.storage.workbench import Workbench
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.rows import choice_row
from game.ui.services import Ui

PLACEHOLDERS = {"name": "Untitled", "story": "A line to set the scene"}


class DetailsForm(Dialog, Generic[L]):
    WIDTH = 620
    A_TIP: ClassVar[str]

    def __init__(self, ui: Ui, workshop: Workbench[L, Any]) -> None:
        super().__init__(ui, "Details", icon="icon_settings")
        self._workshop, self._opened = workshop, workshop.level
        self._has_had_a_key = False

    def own_rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def changed(self, name: str, value: Any) -> L:
        return replace(self._workshop.level, **{name: value})

    def rows(self) -> Sequence[Row]:
        return [*self._word_rows(), *self.own_rows(), self.back_row("Done", "icon_won")]

    def put(self, name: str, value: Any) -> None:
        self._workshop.change(self.changed(name, value), (self, name))

    def choice(self, name: str, choices: Iterable[str]) -> Row:
        value = getattr(self._workshop.level, name)
        row = choice_row(name.title(), list(choices), value, partial(self.put, name))
        return replace(row, choices=[choice._replace(icon="") for choice in row.choices])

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
            self.put("name", name)
        self._workshop.save()

    def _word_rows(self) -> Iterator[Row]:
        for name in TEXTS:
            text, placeholder = getattr(self._workshop.level, name), PLACEHOLDERS.get(name, self.A_TIP)
            yield Row(
                name.title(),
                partial(self.menu.on_key, "DOWN"),
                "" if text == placeholder else text,
                typed=partial(self._type, name),
                placeholder=placeholder,
            )

    def _type(self, name: str, text: str) -> None:
        self.put(name, text[: TEXTS[name]])
