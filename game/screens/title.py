"""The title screen, and the two small pages that hang off it."""

from collections.abc import Sequence
from functools import partial

from game.engine.keys.names import SHORTCUT_KEY
from game.engine.mode import Mode, Recipe
from game.engine.seeds import daily_seed
from game.modding.profile import Profile
from game.screens.requests import Continue, NewGame, Open, SetUp, ShowHelp, ShowPage
from game.storage.library import Library
from game.storage.records import bests
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import OpenText, Quit
from game.ui.services import Ui


class Title(Page):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile, self._library = profile, profile.library

    def rows(self) -> Sequence[Row]:
        going, modes = self.ui.going, list(self._profile.modes.values())
        dailies = " and ".join(mode.noun for mode in modes if mode.is_daily)
        return [
            *self._continue_row(),
            Row("Play now", partial(self._play_now, modes[0]), help=f"A new {modes[0].noun}, straight away."),
            *(Row(mode.title, going(SetUp(mode)), help=mode.about) for mode in modes),
            Row("Daily", going(ShowPage("daily")), help=f"Today's {dailies}, the same for everyone."),
            Row(
                "Open a code",
                going(ShowPage("code")),
                help="Play what a friend played. You can also drop a file on the window.",
            ),
            Row(
                "Records", going(ShowPage("records")), help="Your medals, bests, replays and unfinished runs."
            ),
            Row("Mods", going(ShowPage("mods")), help="Sharks, a volcano, an atoll, and your own."),
            Row("How to play", going(ShowHelp())),
            Row("Settings", going(ShowPage("settings"))),
            Row("Quit", going(Quit())),
        ]

    def on_key(self, key: str) -> None:
        self.menu.on_key("END" if key == "ESCAPE" else key)

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        heading, rest = room.split_top(86)
        canvas.sprite("icon", heading.x + 32, heading.y + 36, 66)
        used = canvas.text("Flood", heading.x + 78, heading.y + 27, theme.HUGE, bold=True)
        canvas.text("line", heading.x + 78 + used, heading.y + 27, theme.HUGE, theme.ACCENT, bold=True)
        canvas.text("The water is rising.", heading.x + 81, heading.y + 62, paint=theme.MUTED)
        return rest

    def _play_now(self, mode: Mode) -> None:
        self.ui.go(NewGame(self._profile.usual(mode), teach_first=True))

    def _continue_row(self) -> list[Row]:
        for path in self._library.unfinished():
            if saved := self._library.open(path):
                about, note = saved.mode.describe(saved.start), "Your unfinished run, exactly as you left it."
                return [Row("Continue", self.ui.going(Continue(path)), about, help=note)]
        return []


class Daily(Page):
    def __init__(self, ui: Ui, library: Library) -> None:
        super().__init__(ui)
        self._library = library

    def title(self) -> str:
        return daily_seed()

    def rows(self) -> Sequence[Row]:
        seed, rows = daily_seed(), []
        wins = {it.mode: it for it in bests(it for it, _ in self._library.history() if it.seed == seed)}
        for mode in (mode for mode in self._library.modes.values() if mode.is_daily):
            note = "Made from the date (UTC), with no mods and no network."
            rows.append(
                row := Row(f"Today's {mode.noun}", self.ui.going(Open(Recipe(mode, seed=seed))), help=note)
            )
            if win := wins.get(mode.id):
                row.icon, row.value = f"medal_{win.medal}", f"{win.score} / par {win.par}"
        return [*rows, self.back_row()]


class OpenCode(Page):
    TITLE = "Open a code"

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._code = ""

    def rows(self) -> Sequence[Row]:
        note = "A share code, or a game ID from Tatham's Flood. Letter case and spaces do not matter."
        return [
            Row(
                "",
                self._open,
                self._code,
                typed=self._type,
                placeholder=f"Type a code, or press {SHORTCUT_KEY}+V",
                help=note,
            ),
            Row("Open", self._open, cap="Enter"),
            Row("Paste and open", lambda: self.ui.go(OpenText(self.ui.clipboard.get_clipboard_text()))),
            self.back_row(),
        ]

    def _type(self, text: str) -> None:
        self._code = text

    def _open(self) -> None:
        self.ui.go(OpenText(self._code))
