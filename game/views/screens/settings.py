"""The settings, saved and applied at once, and the page that rebinds keys."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from components.start import Value
from game import keys
from game.mods.loadout import Loadout
from game.storage.preferences import GENERAL
from game.views.ui.menu import Row
from game.views.ui.menus import Dialog, Page
from game.views.ui.rows import setting_row
from systems.core.errors import ModError
from systems.island.setup import EXTRAS

if TYPE_CHECKING:
    from game.views.app import App

HELP = {
    "fullscreen": "F11 does this anywhere.",
    "vsync": "Stops tearing, at the cost of a little delay.",
    "interface_scale": "The size of text and panels, as far as the window has room.",
    "palette": "Contrast sets land well apart from water, and tiles apart by lightness.",
    "reduced_motion": "Stills the sea, and turns off shaking, particles and transitions.",
    "game_speed": "Slows the island: the tide and you alike.",
}


class SettingsPage(Page):
    TITLE = "Settings"

    def rows(self) -> Sequence[Row]:
        values = self.app.preferences.values
        rows = [
            setting_row(name, it, values[name], partial(self._put, name), HELP.get(name, ""))
            for name, it in GENERAL.items()
        ]
        for row in (row for row in rows if row.level is not None):
            row.value += "%"
        return [
            *rows,
            Row("Keys", lambda: self.app.push(KeysPage(self.app)), help="Change any key of either player."),
            self.back_row(),
        ]

    def _put(self, name: str, value: Value) -> None:
        self.app.preferences.values[name] = value
        self.app.profile.save()


class KeysPage(Page):
    TITLE = "Keys"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        try:
            rules = app.profile.loadout("island", tuple(EXTRAS)).rulebook()
        except ModError:  # the Mods page, or starting a game, says what is wrong with it
            rules = Loadout("island", tuple(EXTRAS)).rulebook()
        self._actions = list(rules.actions.values())
        self._mode = keys.mode_of(app.preferences.island_options())

    def rows(self) -> Sequence[Row]:
        rows = [
            Row(
                "",
                value=keys.MODES[self._mode],
                change=self._next_mode,
                help="Each way of playing has its own keys.",
            )
        ]
        for binding in self._bindings():
            label = (
                f"Player {binding.player + 1}: {binding.label.lower()}"
                if self._mode.startswith("two")
                else binding.label
            )
            ask = partial(self.app.push, _KeyPrompt(self, binding, label))
            rows.append(
                Row(
                    label,
                    ask,
                    cap=keys.CAPTIONS.get(binding.key, "none"),
                    help="Press Enter, then the new key.",
                )
            )
        return [*rows, Row("Use the default keys", self._reset), self.back_row()]

    def bind(self, binding: keys.Binding, key: str) -> str:
        """Returns why not, if it cannot be done. A key that another control has is swapped with it."""
        chosen = {**self.app.preferences.keys.get(self._mode, {}), binding.control: key}
        other = next((it for it in self._bindings() if it.key == key and it != binding), None)
        if other and binding.key:
            chosen[other.control] = binding.key
        if clash := keys.first_clash(self._mode, self._actions, chosen):
            return clash.problem[0].upper() + clash.problem[1:]
        self.app.preferences.keys[self._mode] = chosen
        self.app.profile.save()
        if other:
            use = keys.describe(other, self._mode)
            self.app.toasts.add(f"Swapped: '{use}' is now on {keys.CAPTIONS[binding.key]}", urgent=True)
        return ""

    def _bindings(self) -> list[keys.Binding]:
        return keys.bindings(self._mode, self._actions, self.app.preferences.keys.get(self._mode, {}))

    def _next_mode(self, way: int) -> None:
        modes = list(keys.MODES)
        self._mode = modes[(modes.index(self._mode) + way) % len(modes)]

    def _reset(self) -> None:
        self.app.preferences.keys.pop(self._mode, None)
        self.app.profile.save()


class _KeyPrompt(Dialog):
    REPEATED_KEYS = ()

    def __init__(self, page: KeysPage, binding: keys.Binding, label: str) -> None:
        super().__init__(page.app, label, "Press the new key.")
        self._page, self._binding = page, binding

    def rows(self) -> Sequence[Row]:
        return [self.back_row("Cancel")]

    def on_key(self, key: str) -> None:
        if key != "ESCAPE" and (problem := self._page.bind(self._binding, key)):
            self.text = f"{problem}. Press another key."
        else:
            self.app.close(self)

    def on_button(self, pad: int, button: str) -> None:
        self.app.close(self)
