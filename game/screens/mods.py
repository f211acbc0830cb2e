"""The list of mods, with a switch and a form of settings for each."""

import os
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from components.core.start import Value
from game.engine.mode import one_for_each_game
from game.modding.discovery import ModSource, discover
from game.modding.profile import Profile
from game.storage import folders
from game.ui import theme, widgets
from game.ui.art import art_for
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.rows import setting_row
from game.ui.services import Ui
from systems.core.declarations import Setting
from systems.core.errors import ModError

TRUST = "Mods are ordinary Python, and run with your rights. Switch on only those that you trust."


class ModsPage(Page):
    TITLE = "Mods"
    ICON = "icon_mods"

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile
        self._games = [mode.game for mode in one_for_each_game(profile.modes)]
        self._sources: list[ModSource | None] = []  # for each row
        self._problems: dict[str, str] = {}

    def rows(self) -> Sequence[Row]:
        named = {source.name: source for source in self._profile.named_mods}
        found = [*named.values(), *(source for source in discover() if source.name not in named)]
        settings = self._load_those_on()
        rows, self._sources = [], []
        for source in found:
            broken = source.problem or source.name in self._problems
            flip = partial(self._switch, source)
            icon = "icon_warning" if broken else _icon_of(source)
            own = [Row(source.name, change=flip, on=self._is_on(source), icon=icon)]
            if self._is_on(source) and settings.get(source.name):
                form = self.ui.going(
                    Push(ModSettingsPage(self.ui, self._profile, source.name, settings[source.name]))
                )
                own.append(Row(f"Settings of {source.name}", form, icon="icon_settings"))
            rows += own
            self._sources += [source] * len(own)
        self._sources += [None] * 3
        folder = Row("Open the mods folder", self._open_folder, icon="icon_folder", help=str(folders.mods()))
        again = Row("Look again", self.menu.refresh, cap="F5", icon="icon_retry", beside=True)
        return [*rows, folder, self.back_row(), again]

    def on_key(self, key: str) -> None:
        self.menu.refresh() if key == "F5" else super().on_key(key)

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        super().draw_view(canvas, view)
        self.ui.toasts.floor = (
            view.bottom
            - 8
            - widgets.banner(canvas, TRUST, view.split_left(24)[1], view.bottom - 14, urgent=True)
        )
        if self.menu.rows and (source := self._sources[self.menu.focus]):
            manifest, problem = source.manifest, source.problem or self._problems.get(source.name, "")
            facts = [
                f"Version {manifest.version}",
                *(game.title for game in self._games if game.id in source.games),
                source.origin,
            ]
            facts += [f"needs {name}" for name in manifest.dependencies]
            text, width = (
                problem or manifest.description or "It has no description.",
                min(view.width - 76, 560),
            )
            lines = len(canvas.wrap(text, width - 40)[:10])
            rect = Rect(view.centre_x + 16 - width / 2, 24, width, 84 + lines * theme.BODY * widgets.LINE)
            widgets.sheet(canvas, rect)
            inside = rect.inset(20, 0)
            canvas.sprite(_icon_of(source), inside.x + 22, inside.y + 36, 48)
            left, room = inside.x + 56, inside.width - 56
            canvas.text(source.name, left, inside.y + 26, theme.LARGE, bold=True, room=room)
            canvas.text(" · ".join(facts), left, inside.y + 48, theme.SMALL, theme.MUTED, room=room)
            widgets.paragraph(
                canvas, text, inside.split_top(66)[1], paint=theme.DANGER if problem else theme.TEXT
            )
        canvas.flush("mods")

    def _is_on(self, source: ModSource) -> bool:
        profile = self._profile
        chosen = source.switch in profile.preferences.enabled_mods or source in profile.named_mods
        return chosen and source.name not in profile.shelved

    def _switch(self, source: ModSource, way: int) -> None:
        profile, was_on = self._profile, self._is_on(source)
        others = [name for name in profile.preferences.enabled_mods if name != source.switch]
        if source not in profile.named_mods:
            profile.preferences.enabled_mods = others if was_on else [*others, source.switch]
        (profile.shelved.add if was_on and source in profile.named_mods else profile.shelved.discard)(
            source.name
        )
        profile.save()

    def _load_those_on(self) -> dict[str, dict[str, Setting]]:
        """Their settings; and, in `_problems`, what is amiss with any."""
        settings: dict[str, dict[str, Setting]] = {}
        self._problems = {}
        for game in self._games:
            loadout = self._profile.loadout(game, ()).with_every_feature()
            while loadout.mods:
                try:
                    rules = loadout.rulebook()
                except ModError as error:
                    self._problems[error.mod] = str(error)
                    if loadout == (loadout := loadout.without(error.mod)):
                        break
                else:
                    self._profile.mod_settings(rules)
                    settings |= rules.settings
                    self._problems |= dict(rules.warnings)
                    break
        return settings

    def _open_folder(self) -> None:
        try:
            folders.mods().mkdir(parents=True, exist_ok=True)
            _show_in_file_manager(folders.mods())
        except OSError:
            self.ui.toasts.add(f"No file manager would open it. The folder is {folders.mods()}", urgent=True)


class ModSettingsPage(Page):
    ICON = "icon_mods"

    def __init__(self, ui: Ui, profile: Profile, mod: str, settings: dict[str, Setting]) -> None:
        super().__init__(ui)
        self._profile, self._mod, self._settings = profile, mod, settings

    def title(self) -> str:
        return self._mod

    def rows(self) -> Sequence[Row]:
        chosen, note = (
            self.ui.preferences.mod_settings.get(self._mod, {}),
            "From the next game, or on F5 in this one.",
        )
        rows = [
            setting_row(name, it, chosen.get(name, it.default), partial(self._put, name), note)
            for name, it in self._settings.items()
        ]
        return [*rows, self.back_row(), Row("Use the defaults", self._reset, icon="icon_retry", beside=True)]

    def _put(self, name: str, value: Value) -> None:
        self.ui.preferences.mod_settings.setdefault(self._mod, {})[name] = value
        self._profile.save()

    def _reset(self) -> None:
        self.ui.preferences.mod_settings.pop(self._mod, None)
        self._profile.save()


def _icon_of(source: ModSource) -> str:
    return art_for("mod", source.name) or "icon_mods"


def _show_in_file_manager(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
