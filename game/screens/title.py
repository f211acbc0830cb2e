"""The title screen: one thing to do, a card for each mode, and a small button for all the rest."""

from collections.abc import Sequence

from game.engine.mode import Mode
from game.modding.profile import Profile
from game.screens.registry import screens_of
from game.screens.requests import Continue, SetUp, ShowHelp, ShowPage
from game.ui import theme
from game.ui.art import art_for
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row, Style, in_lines
from game.ui.menus import Page
from game.ui.rect import Rect
from game.ui.requests import Quit, Request
from game.ui.services import Ui

CARDS_ACROSS = 4
NARROWEST, WIDEST = 590, 610
LOGO_SHAPE, LOGO_PIXELS = 2.9, 512
SMALLEST_LOGO = 110
GLOW = (30, 104, 176)


class Title(Page):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile, self._library = profile, profile.library
        self._names: list[tuple[str, Style]] = []  # of the rows as they last were

    def rows(self) -> Sequence[Row]:
        modes = [*self._profile.modes.values(), *self._profile.added_modes()]
        cards = [
            Row(
                it.title,
                self.ui.going(SetUp(it)),
                icon=screens_of(it).picture,
                help=it.about,
                style=Style.CARD,
            )
            for it in modes
            if it.on_title == "card"
        ]
        rows = [*self._first_line(modes), *in_lines(cards, CARDS_ACROSS), *self._small_buttons(modes)]
        names = [(row.label, row.style) for row in rows]
        self.menu.keep_focus(self._names, names)
        self._names = names
        return rows

    def on_key(self, key: str) -> None:
        self.menu.on_key("END" if key == "ESCAPE" else key)

    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        return canvas.rect.split_left(round(min(max(canvas.rect.width * 0.47, NARROWEST), WIDEST)))

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        """The logo takes what room the menu can spare."""
        least, most = (room.height - self.FOOT - it for it in (self.view.most_height, self.view.least_height))
        heading, rest = room.split_top(max(min(max(least, room.height * 0.31), most), SMALLEST_LOGO))
        width = min((heading.height - 28) * LOGO_SHAPE, heading.width - 40, LOGO_PIXELS)
        logo = "picture_logo" if width * canvas.scale <= LOGO_PIXELS else "picture_logo_large"
        x, y = heading.centre_x, heading.centre_y - 14
        canvas.panel(Rect.around(x, y + 10, width * 0.8, 70), theme.faded(GLOW, 0.5), 35, blur=110)
        canvas.sprite(logo, x, y, width)
        y += width / LOGO_SHAPE / 2 + 6
        canvas.text("The water is rising.", x, y, paint=theme.MUTED, bold=True, align=CENTRE)
        return rest

    def _first_line(self, modes: Sequence[Mode]) -> list[Row]:
        main = next(mode for mode in modes if mode.on_title == "main")
        begin = self.ui.going(SetUp(main))
        for path in self._library.unfinished():
            if saved := self._library.open(path):
                about, kept = saved.mode.describe(saved.start), "Your unfinished run, exactly as you left it."
                return [
                    Row("Continue", self.ui.going(Continue(path)), about, help=kept, style=Style.MAIN),
                    Row(main.title, begin, icon=screens_of(main).picture, help=main.about, beside=True),
                ]
        return [Row(main.title, begin, help=main.about, style=Style.MAIN)]

    def _small_buttons(self, modes: Sequence[Mode]) -> Sequence[Row]:
        places: dict[str, tuple[Request, str]] = {
            "Daily": (ShowPage("daily"), "A calendar of islands and boards, with a twist for each weekday."),
            **{it.title: (SetUp(it), it.about) for it in modes if it.on_title == "button"},
            "Code": (ShowPage("code"), "Play what a friend played. You can also drop a file on the window."),
            "Records": (ShowPage("records"), "Your medals, bests, replays and unfinished runs."),
            "Mods": (ShowPage("mods"), "More levels, modes, rules and scenery, and your own."),
            "Help": (ShowHelp(), "How to play, and what the colours mean."),
            "Settings": (ShowPage("settings"), "Sound, picture, speed and keys."),
            "Quit": (Quit(), ""),
        }
        rows = [
            Row(name, self.ui.going(request), icon=art_for(name), help=note, style=Style.TILE)
            for name, (request, note) in places.items()
        ]
        return in_lines(rows, len(rows))
