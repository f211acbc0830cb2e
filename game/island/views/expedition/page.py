"""The Expedition's own page: go on or begin, beside the record and the way so far."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.mode import Mode
from game.engine.seeds import seed_text
from game.engine.words import counted
from game.engine.worker import Worker
from game.island.expedition.journey import Journey
from game.island.expedition.legs import Leg
from game.island.expedition.logbook import FILES, Logbook, log, save_of
from game.island.expedition.mode import recipe_of
from game.island.views.expedition import parts
from game.island.views.expedition.crossroads import Crossroads
from game.modding.profile import Profile
from game.screens.help import draw_tip
from game.screens.requests import Continue, Open
from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.menu import Row, Style
from game.ui.menus import Dialog, Page
from game.ui.rect import Rect
from game.ui.requests import Close, Push
from game.ui.rows import choice_row
from game.ui.services import Ui
from systems.core.declarations import Tip
from systems.core.geometry import GRIDS

TIPS = (
    Tip(
        "picture_kind_mesa", "Choose your way", "Two islands lie ahead each time. The rough one has a prize."
    ),
    Tip(
        "icon_boon_boots",
        "Take a boon, keep your gear",
        "A boon after each island. Unused gear flies on too.",
    ),
    Tip("icon_lost", "Drown once, and it is over", "The tide runs faster each time. How far will you get?"),
)
PLAYERS = ("one", "two")
CARD_WIDTH, TIP_HEIGHT, ROOMY_TIP_HEIGHT = 640, 62, 82
SHEET = theme.faded(theme.BACKGROUND, 0.92)


def begin_expedition(ui: Ui, grid: str, players: int) -> None:
    """It enters the logbook with its first step."""
    ui.go(Open(recipe_of(Leg(seed_text(None), grid, players=players))))


class ExpeditionPage(Page):
    TITLE = "Expedition"
    ICON = "picture_expedition"
    WIDTH = 420

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui)
        self._library, self._worker = profile.library, worker
        self.choose_players(max(FILES, key=lambda it: Logbook.of(self._library, it).last_played))

    def choose_players(self, players: int) -> None:
        self._players = players
        self._read()
        self._grid = self.shown.grid if self.shown else "square"

    @property
    def shown(self) -> Journey | None:
        """The one that was last played."""
        return next(iter(self.logbook.journeys), None)

    def on_show(self) -> None:
        self._read()

    def on_focused(self) -> None:
        self._read()

    def on_copy(self) -> None:
        if self.shown:
            parts.copy_code(self.ui, self.shown.leg_by(is_rough=False))

    def rows(self) -> Sequence[Row]:
        shown, others = self.shown, [it for it in self.logbook.under_way if it != self.shown]
        live = shown if shown and not shown.ending else None
        kept = "The one under way is kept." if live else "To play a friend's, paste their code here."
        begin = Row(
            "New expedition",
            lambda: begin_expedition(self.ui, self._grid, self._players),
            icon="icon_new",
            help=f"New islands, with no boons. {kept}",
            style=Style.PLAIN if live else Style.MAIN,
        )
        grid = choice_row("Grid", list(GRIDS), self._grid, partial(setattr, self, "_grid"), "For a new one.")
        about = "Two are a diver and an engineer, with expeditions and a record of their own."
        players = choice_row("Players", PLAYERS, PLAYERS[self._players - 1], self._switch_to, about)
        rows = [*(self._rows_for(live) if live else ()), begin, players, grid]
        if shown:
            about = "A friend gets the same islands, and the same offers for the same choices."
            rows.append(Row("Copy share code", self.on_copy, icon="icon_copy", help=about))
        if others:
            switch, where = partial(self._log, others[-1]), f"at island {others[-1].number}"
            rows.append(Row("Other expedition", switch, where, icon="icon_history", help="Still under way."))
        return [*rows, self.back_row()]

    def draw_heading(self, canvas: Canvas, room: Rect) -> Rect:
        """The rules go under it, if the menu can spare the room."""
        room = super().draw_heading(canvas, room)
        spare = room.height - self.FOOT - self.view.least_height - 2 * theme.GAP
        if spare < len(TIPS) * TIP_HEIGHT:
            return room
        for tip in TIPS:
            rect, room = room.split_top(min(spare / len(TIPS), ROOMY_TIP_HEIGHT))
            draw_tip(canvas, rect.inset(-6, 0), tip, tip.text)
        return room.split_top(theme.GAP)[1]

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        super().draw_view(canvas, view)
        room = Rect.around(
            view.centre_x + 12, view.centre_y, min(view.width - 64, CARD_WIDTH), view.height - 32
        )
        if record := self.logbook.record:
            _draw_record(canvas, room, record)
        if self.shown:
            _draw_journey(canvas, room, self.shown)
        canvas.flush()

    def _read(self) -> None:
        self.logbook = Logbook.of(self._library, self._players)
        self.menu.refresh()

    def _switch_to(self, players: str) -> None:
        """The rows above come and go, and the focus must stay where it is."""
        self.choose_players(PLAYERS.index(players) + 1)
        self.menu.focus = [row.label for row in self.menu.rows].index("Players")

    def _log(self, journey: Journey) -> None:
        log(self._library, journey)
        self.menu.focus = 0
        self._read()

    def _rows_for(self, journey: Journey) -> list[Row]:
        place = f"On island {journey.number}" if journey.leg else f"To island {journey.number}"
        go_on = Row(
            "Go on", partial(self._go_on, journey), place, help="Where you left off.", style=Style.MAIN
        )
        give_up = Row(
            "Give up", partial(self._ask_to_end, journey), icon="flag", help="Its islands still count."
        )
        listing = self.ui.going(Push(parts.BoonList(self.ui, journey.boons, journey.players)))
        if not journey.boons:
            return [go_on, give_up]
        return [go_on, Row("Your boons", listing, icon="star"), replace(give_up, beside=True)]

    def _go_on(self, journey: Journey) -> None:
        if not (leg := journey.leg):
            self.ui.go(Push(Crossroads(self.ui, self._library, self._worker, journey)))
        elif path := save_of(self._library, leg):
            self.ui.go(Continue(path))
        else:
            self.ui.go(Open(recipe_of(leg)))

    def _ask_to_end(self, journey: Journey) -> None:
        def end() -> None:
            self._log(replace(journey, ending="abandoned"))
            self.ui.go(Close())

        rows = [
            Row("Keep going", self.ui.going(Close()), cap="Esc"),
            Row("Give up", end, "For good", icon="flag"),
        ]
        text = f"It ends here, after {counted(len(journey.escapes), 'island')}."
        self.ui.go(Push(Dialog(self.ui, "Give up the expedition?", text, rows)))


def _draw_record(canvas: Canvas, room: Rect, record: Journey) -> None:
    words = parts.score_in_words(*record.score)
    caption, least = ("Your record together", 160) if record.players == 2 else ("Your record", 0)
    rect = Rect(0, room.y, max(canvas.measure(words, theme.HEADING, True), least) + 98, 70)
    rect = rect._replace(x=room.centre_x - rect.width / 2)
    canvas.panel(rect, SHEET, 20)
    canvas.sprite("icon_records", rect.x + 40, rect.centre_y, 50)
    widgets.caption(canvas, caption, rect.x + 76, rect.y + 19)
    canvas.text(words, rect.x + 76, rect.y + 45, theme.HEADING, theme.GOLD, bold=True)


def _draw_journey(canvas: Canvas, room: Rect, journey: Journey) -> None:
    sprites = parts.belongings(journey.boons, None if journey.ending else journey.baggage)
    rect = room.split_top(room.height - (168 if sprites else 116))[1]
    canvas.panel(rect, SHEET, 20)
    inside = rect.inset(20, 0)
    how = {"": "Under way, at", "drowned": "Drowned on", "abandoned": "Given up at"}[journey.ending]
    canvas.text(f"{how} island {journey.number}", inside.x, inside.y + 27, theme.LARGE, bold=True)
    note = f"Assisted from island {journey.helped_on}" if journey.helped_on else journey.seed
    canvas.text(note, inside.right, inside.y + 28, theme.LABEL, theme.MUTED, bold=True, align=RIGHT)
    parts.draw_trail(canvas, inside._replace(y=inside.y + 50, height=48), journey)
    parts.draw_counted(canvas, inside._replace(y=inside.y + 114, height=38), sprites)
