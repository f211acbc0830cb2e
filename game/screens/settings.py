"""The settings, saved and applied at once."""

from collections.abc import Sequence
from functools import partial

from game.modding.profile import Profile
from game.screens.requests import ShowPage
from game.storage.preferences import GENERAL
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rows import setting_row
from game.ui.services import Ui

HELP = {
    "fullscreen": "F11 does this anywhere.",
    "vsync": "Stops tearing, at the cost of a little delay.",
    "interface_scale": "The size of text and panels, as far as the window has room.",
    "palette": "Contrast sets land well apart from water, and tiles apart by lightness.",
    "flat_map": "Shows islands from straight above, with no plants or weather. V does this in play.",
    "quality": "Low draws the same picture, but moves the water less often. Auto chooses for this machine.",
    "reduced_motion": "Stills the sea, and turns off rain, shaking, particles and transitions.",
    "game_speed": "Slows the island: the tide and you alike.",
}


class SettingsPage(Page):
    TITLE = "Settings"

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def rows(self) -> Sequence[Row]:
        values = self.ui.preferences.values
        rows = [
            setting_row(name, it, values[name], partial(self._profile.put, name), HELP.get(name, ""))
            for name, it in GENERAL.items()
        ]
        for row in (row for row in rows if row.level is not None):
            row.value += "%"
        return [
            *rows,
            Row("Keys", self.ui.going(ShowPage("keys")), help="Change any key of either player."),
            self.back_row(),
        ]
