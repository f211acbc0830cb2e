"""Choosing a new game: a row for each of a mode's options, and so for each optional feature."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from components.core.start import Value
from game.engine.mode import Mode, Recipe
from game.engine.seeds import seed_text
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.screens.help import briefing_height, draw_briefing
from game.screens.requests import NewGame
from game.ui.art import UNKNOWN_PICTURE, icon_of_option
from game.ui.canvas import Canvas
from game.ui.menu import LAST, Row, Style
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.rows import NumberField, choice_row, seed_row, setting_row, with_tiles
from game.ui.services import Ui
from systems.core.declarations import Option, Tip


class SetupPage(Page):
    START_HELP: ClassVar[str] = ""

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui)
        self.mode, self.worker, self._profile = mode, worker, profile
        self.rules = profile.loadout_for(profile.usual(mode)).rulebook()
        self._choices = mode.choices_under(self.rules)
        for name in (name for name, its in self._choices.items() if self.value(name) not in its):
            ui.preferences.choose(mode, name, mode.options[name].default)
        self._seed, self._surprise = "", seed_text(None)
        self._fields = {
            name: NumberField(option, int(self.value(name)), option.stops, partial(self._store, name))
            for name, option in mode.open_options.items()
            if option.stops
        }
        self.picture = UNKNOWN_PICTURE
        self.menu.focus = LAST

    @property
    def recipe(self) -> Recipe:
        return self._profile.usual(self.mode, self._seed or self._surprise)

    @property
    def _tips(self) -> list[Tip]:
        """A mod's mode has its rules beneath the picture."""
        if not self.mode.billing:
            return []
        own = [tip for mod, tip in self.rules.tips if mod == self.mode.mod_name]
        return own or [Tip(self.picture, self.mode.title, self.mode.about)]

    def preview(self) -> None:
        """The choices have changed."""

    def option_rows(self) -> list[Row]:
        open_ = (
            (name, it) for name, it in self.mode.open_options.items() if it.low is None or it.low != it.high
        )
        return [self._row(name, option) for name, option in open_]

    def further_rows(self) -> list[Row]:
        return []

    def value(self, name: str) -> Value:
        value: Value = self.ui.preferences.options_for(self.mode)[name]
        return value

    def put(self, name: str, value: Value) -> None:
        if name in self._fields:
            self._fields[name].show(int(value))
        self._store(name, value)

    def title(self) -> str:
        return self.mode.title

    def icon(self) -> str:
        return self.picture

    def rows(self) -> Sequence[Row]:
        others = [name for name in self.rules.versions if name != self.mode.mod_name]
        mods = f"With {', '.join(others)}. " if others else ""
        return [
            *self._own_rows(),
            *with_tiles(self.option_rows()),
            seed_row(self._seed, self._surprise, self._start, self._choose_seed),
            *(replace(it, icon=it.icon or "icon_race") for it in self.further_rows()),
            self.back_row(),
            Row(
                "Start",
                self._start,
                help=mods + ("" if self.mode.billing else self.START_HELP),
                style=Style.MAIN,
                beside=True,
            ),
        ]

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        panel, view = super().split(canvas)
        return panel, view.split_top(view.height - briefing_height(self._tips))[0]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if tips := self._tips:
            view = self.split(canvas)[1]
            draw_briefing(canvas, view._replace(y=view.bottom, height=briefing_height(tips)), tips)

    def on_show(self) -> None:
        super().on_show()
        if self.mode.billing:
            self.ui.canvas.textures.use_sprites_of(self.rules)
        self.preview()

    def _own_rows(self) -> list[Row]:
        """The settings of the mod whose mode this is."""
        mod = self.mode.mod_name
        chosen = self._profile.mod_settings(self.rules).get(mod, {})
        return [
            setting_row(name, it, chosen.get(name, it.default), partial(self._tune, name))
            for name, it in self.rules.settings.get(mod, {}).items()
        ]

    def _tune(self, name: str, value: Value) -> None:
        self.ui.preferences.mod_settings.setdefault(self.mode.mod_name, {})[name] = value
        self._profile.save()
        self.preview()

    def _row(self, name: str, option: Option) -> Row:
        row = self._bare_row(name, option)
        if not row.choices:
            row.icon = icon_of_option(name, self.mode.features)
        return row

    def _bare_row(self, name: str, option: Option) -> Row:
        value, put = self.value(name), partial(self.put, name)
        if name in self._fields:
            return self._fields[name].row(self._start, option.help)
        if name in self._choices:
            return choice_row(option.label, self._choices[name], str(value), put, option.help)
        if option.words:
            numbers = {word: number for number, word in enumerate(option.words, int(option.low or 0))}
            chosen = next(word for word, number in numbers.items() if number == value)
            return choice_row(
                option.label, option.words, chosen, lambda word: put(numbers[word]), option.help
            )
        return setting_row(name, option, value, put, option.help)

    def _store(self, name: str, value: Value) -> None:
        self.ui.preferences.choose(self.mode, name, value)
        self._profile.save()
        self.preview()

    def _choose_seed(self, typed: str, surprise: str) -> None:
        self._seed, self._surprise = typed, surprise
        self.preview()

    def _start(self) -> None:
        if error := next((field.error for field in self._fields.values() if field.error), ""):
            self.ui.toasts.add(error, urgent=True)
        else:
            self.ui.go(NewGame(self.recipe, teach_first=True))
