"""Today's games, which are the same for everyone."""

from collections.abc import Sequence

from game.engine.mode import Recipe
from game.engine.seeds import daily_seed
from game.screens.registry import screens_of
from game.screens.requests import Open
from game.storage.library import Library
from game.storage.records import bests
from game.ui.menu import Row, Style
from game.ui.menus import Page
from game.ui.services import Ui

NOTE = "Made from the date (UTC), with no mods and no network."


class Daily(Page):
    ICON = "icon_daily"

    def __init__(self, ui: Ui, library: Library) -> None:
        super().__init__(ui)
        self._library = library

    def title(self) -> str:
        return daily_seed()

    def rows(self) -> Sequence[Row]:
        seed, rows = daily_seed(), []
        wins = {it.mode: it for it in bests(it for it, _ in self._library.history() if it.seed == seed)}
        for mode in (mode for mode in self._library.modes.values() if mode.is_daily):
            play, picture = self.ui.going(Open(Recipe(mode, seed=seed))), screens_of(mode).picture
            row = Row(f"Today's {mode.noun}", play, "Not won yet", icon=picture, help=NOTE, style=Style.CARD)
            if win := wins.get(mode.id):
                row.badge, row.value = f"medal_{win.medal}", f"{win.score} / par {win.par}"
            rows.append(row)
        return [*rows, self.back_row()]
