"""The form of a mod's settings."""

from collections.abc import Sequence
from functools import partial

from components.core.start import Value
from game.engine.words import spoken
from game.modding.profile import Profile
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rows import setting_row
from game.ui.services import Ui
from systems.core.declarations import Setting

WHEN = "From the next game, or on F5 in this one."


class ModSettingsPage(Page):
    ICON = "icon_mods"

    def __init__(self, ui: Ui, profile: Profile, mod: str, settings: dict[str, Setting]) -> None:
        super().__init__(ui)
        self._profile, self._mod, self._settings = profile, mod, settings

    def title(self) -> str:
        return spoken(self._mod)

    def rows(self) -> Sequence[Row]:
        chosen = partial(self.ui.preferences.of_mod, self._mod)
        rows = [
            setting_row(name, it, chosen(name, it), partial(self._put, name), WHEN)
            for name, it in self._settings.items()
        ]
        return [*rows, self.back_row(), Row("Use the defaults", self._reset, icon="icon_retry", beside=True)]

    def _put(self, name: str, value: Value) -> None:
        self.ui.preferences.mod_settings.setdefault(self._mod, {})[name] = value
        self._profile.save()

    def _reset(self) -> None:
        self.ui.preferences.mod_settings.pop(self._mod, None)
        self._profile.save()
