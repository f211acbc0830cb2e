"""The mods by kind, each with a switch, and a way into its settings, its mode or its chart."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from game.engine.loadout import ModCode
from game.engine.mode import Mode
from game.engine.roster import one_for_each_game
from game.engine.words import counted, spoken
from game.modding.discovery import discover
from game.modding.installing import TRUST
from game.modding.kinds import Kind, kind_of_found
from game.modding.needs import Unmet, unmet_needs
from game.modding.profile import Profile
from game.modding.source import ModSource
from game.screens.install import NeedsOffer
from game.screens.mod_card import ICONS, ModCard, draw_card
from game.screens.mod_settings import ModSettingsPage
from game.screens.requests import SetUp
from game.storage import folders
from game.storage.chart_mode import ChartMode
from game.storage.level_mods import with_needs
from game.ui.art import art_for
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import Push
from game.ui.services import Ui
from systems.core.declarations import Setting
from systems.core.errors import InputError, ModError

GROUPS = {Kind.PACK: "Packs of levels", Kind.MODE: "Modes", Kind.RULE: "Rules", Kind.LAYER: "Scenery"}
WHEN_ON = {
    Kind.PACK: "When it is on, it has a card in the main menu. It is on in no other game.",
    Kind.MODE: "When it is on, it has a card in the main menu, with its settings. It is on in no other game.",
    Kind.RULE: "When it is on, it is in every new game that takes mods.",
    Kind.LAYER: "When it is on, it changes how new games look, and none of their rules.",
}
ADDING = ModCard(
    "icon_folder",
    "Add your own",
    "Nothing is written until you agree",
    "Drop a mod or a pack of levels on this window: a zip, a folder or a Python file. "
    "To write one, begin with: floodline mods new NAME",
)
BESIDE = 0.4
"""The width of a mod's button, as a share of its switch's."""


class Listed(NamedTuple):
    source: ModSource
    kind: Kind
    group: str
    mode: Mode | None
    problem: str
    picture: str
    unmet: Unmet

    @property
    def title(self) -> str:
        return self.mode.title if self.mode else spoken(self.source.name)

    @property
    def icon(self) -> str:
        own = self.picture or art_for("mod", self.source.name) or (self.mode and self.mode.picture)
        return "icon_warning" if self.problem else own or ICONS[self.kind]


class ModsPage(Page):
    TITLE = "Mods"
    ICON = "icon_mods"
    WIDTH = 500

    def __init__(self, ui: Ui, profile: Profile, chosen: str = "") -> None:
        """It opens at the mod named `chosen`."""
        super().__init__(ui)
        self._profile = profile
        self._games = [mode.game for mode in one_for_each_game(profile.modes)]
        self._cards: list[ModCard] = []  # for each row
        self._names: list[tuple[str, int]] = []  # likewise: its mod, and its place in the line
        self._problems: dict[str, str] = {}
        self._chosen = chosen

    def rows(self) -> Sequence[Row]:
        settings, rows, group, self._cards = self._load_those_on(), list[Row](), "", []
        before, self._names = self._names, []
        for it in self._listed():
            own = self._rows_of(it, settings.get(it.source.name, {}))
            own[0].heading, group = "" if it.group == group else it.group, it.group
            rows += own
            self._cards += [self._card_of(it)] * len(own)
            self._names += [(it.source.name, place) for place in range(len(own))]
        self._cards += [ADDING] * 3
        self._names += [("", place) for place in range(3)]
        self.menu.keep_focus(before, self._names)
        if self._chosen and (self._chosen, 0) in self._names:
            self.menu.focus, self._chosen = self._names.index((self._chosen, 0)), ""
        folder = Row("Folder", self._open_folder, icon="icon_folder", help=str(folders.mods()), beside=True)
        again = Row("Look again", self.menu.refresh, icon="icon_retry", help="Or press F5.", beside=True)
        return [*rows, self.back_row(), folder, again]

    def on_key(self, key: str) -> None:
        if key == "F5":
            self.menu.refresh()
        else:
            super().on_key(key)

    @property
    def card(self) -> ModCard:
        return self._cards[self.menu.focus] if self.menu.rows else ADDING

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        super().draw_view(canvas, view)
        draw_card(canvas, self.card, view)
        canvas.flush()

    def _listed(self) -> list[Listed]:
        named = {source.name: source.reread() for source in self._profile.named_mods}
        found = [*named.values(), *(source for source in discover() if source.name not in named)]
        groups = [*GROUPS.values(), *(game.title for game in self._games)]
        listed = map(partial(self._look_at, self._profile.usable_mods()), found)
        return sorted(listed, key=lambda it: (groups.index(it.group), it.title.lower()))

    def _look_at(self, usable: list[ModCode], source: ModSource) -> Listed:
        """A rule that is not for the first game is listed under its own."""
        kind, mode, problem = kind_of_found(source), None, source.problem or self._problems.get(source.name)
        game = next((game for game in self._games if game.id in source.games), self._games[0])
        group = GROUPS[kind] if game is self._games[0] or kind in (Kind.PACK, Kind.MODE) else game.title
        picture, unmet = "", unmet_needs(source, usable)
        try:
            picture = source.picture
            mode = None if source.problem else self._profile.mode_of(source, usable)
            if unmet.missing or (unmet.off and self._is_on(source)):
                problem = unmet.in_words
            elif mode and source.is_pack:
                with_needs([source.name], [*usable, *unmet.off, source], mode.game)
        except InputError as error:
            problem = str(error)
        return Listed(source, kind, group, mode, problem or "", picture, unmet)

    def _rows_of(self, listed: Listed, settings: dict[str, Setting]) -> list[Row]:
        source, note = listed.source, WHEN_ON[listed.kind]
        flip, is_on = partial(self._flip, listed), self._is_on(source)
        rows = [Row(listed.title, change=flip, on=is_on, icon=listed.icon, help=note)]
        button = partial(Row, beside=True, share=BESIDE)
        if listed.mode and not listed.problem:
            note = note if is_on else "This switches it on, and goes to it."
            play = partial(self._switch_on, listed, partial(self._play, source))
            rows.append(button("Play", play, icon="icon_play", help=note))
        elif not listed.mode and (settings := _declared_by(source) | settings):
            form = Push(ModSettingsPage(self.ui, self._profile, source.name, settings))
            rows.append(button("Settings", self.ui.going(form), icon="icon_settings", help=note))
        return rows

    def _card_of(self, listed: Listed) -> ModCard:
        source, mode = listed.source, listed.mode
        facts = [
            counted(len(mode.chart.levels), "level") if isinstance(mode, ChartMode) else "",
            *(game.title for game in self._games if game.id in source.games),
            source.origin
            if source.origin == "bundled"
            else f"{source.name}, version {source.manifest.version}",
            f"uses {', '.join(source.dependencies)}" if source.dependencies else "",
        ]
        text = listed.problem or source.description or "It has no description."
        warning = TRUST if source.has_code and source.origin != "bundled" else ""
        about = " · ".join(filter(None, facts))[:300]
        return ModCard(listed.icon, listed.title, about, text, bool(listed.problem), warning)

    def _is_on(self, source: ModSource) -> bool:
        profile = self._profile
        chosen = source.switch in profile.preferences.enabled_mods or self._is_named(source)
        return chosen and source.name not in profile.shelved

    def _is_named(self, source: ModSource) -> bool:
        return any(named.path == source.path for named in self._profile.named_mods)

    def _flip(self, listed: Listed, way: int) -> None:
        if self._is_on(listed.source):
            self._switch(listed.source)
        else:
            self._switch_on(listed, self.menu.refresh)

    def _switch_on(self, listed: Listed, then: Callable[[], object]) -> None:
        """It asks first if that takes other mods too."""
        others = listed.unmet.off

        def switch_all() -> None:
            for source in (it for it in (listed.source, *others) if not self._is_on(it)):
                self._switch(source)
            then()

        if others:
            self.ui.go(Push(NeedsOffer(self.ui, listed.title, others, switch_all)))
        else:
            switch_all()

    def _switch(self, source: ModSource) -> None:
        profile, was_on, is_named = self._profile, self._is_on(source), self._is_named(source)
        others = [name for name in profile.preferences.enabled_mods if name != source.switch]
        if not is_named:
            profile.preferences.enabled_mods = others if was_on else [*others, source.switch]
        (profile.shelved.add if was_on and is_named else profile.shelved.discard)(source.name)
        profile.save()

    def _play(self, source: ModSource) -> None:
        if mode := self._profile.mode_of(source, self._profile.usable_mods()):
            self.ui.go(SetUp(mode))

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


def _declared_by(source: ModSource) -> dict[str, Setting]:
    """The settings in its manifest, which can be chosen while it is off."""
    settings = {name: Setting(**asdict(entry)) for name, entry in source.manifest.settings.items()}
    try:
        for name, setting in settings.items():
            setting.checked(name, setting.default)
    except InputError:
        return {}  # that is reported when it is on
    return settings


def _show_in_file_manager(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
