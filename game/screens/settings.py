"""The settings, saved and applied at once."""

from collections.abc import Sequence
from functools import partial

from game.modding.profile import Profile
from game.screens.registry import screens_of
from game.screens.requests import ShowPage
from game.storage.preferences import GENERAL
from game.ui.art import art_for
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rows import setting_row, with_tiles
from game.ui.services import Ui

MOST_STRIPES = 2
HELP = {
    "fullscreen": "F11 does this anywhere.",
    "vsync": "Stops tearing, at the cost of a little delay.",
    "interface_scale": "The size of text and panels, as far as the window has room.",
    "palette": "Contrast sets land well apart from water, and tiles apart by lightness.",
    "flat_map": "Shows islands from straight above, with no plants or weather. V does this in play.",
    "quality": "Low moves the water less often, thins the rain, and has no gulls. Auto chooses for you.",
    "reduced_motion": "Stills the sea, and turns off rain, shaking, particles and transitions.",
    "game_speed": "Slows the island: the tide and you alike.",
}


class SettingsPage(Page):
    TITLE = "Settings"
    ICON = "icon_settings"

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def rows(self) -> Sequence[Row]:
        rows = sorted(map(self._row, GENERAL), key=lambda row: (row.level is None, row.on is not None))
        keys = self.ui.going(ShowPage("keys"))
        return [
            *with_tiles(rows),
            self.back_row(),
            Row("Keys", keys, icon="icon_keys", help="Change any key of either player.", beside=True),
        ]

    def _row(self, name: str) -> Row:
        value, put = self.ui.preferences.values[name], partial(self._profile.put, name)
        row = setting_row(name, GENERAL[name], value, put, HELP.get(name, ""))
        row.icon = art_for(name)
        if row.level is not None:
            row.value += "%"
        if name == "palette":
            swatches = [it for mode in self._profile.modes.values() if (it := screens_of(mode).swatches)]
            row.choices = [
                choice._replace(colours=[it[palette] for it in swatches[:MOST_STRIPES]])
                for choice, palette in zip(row.choices, GENERAL[name].choices, strict=True)
            ]
        return row
