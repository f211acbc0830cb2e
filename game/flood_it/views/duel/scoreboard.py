"""The parts of a duel's sidebar: both scores, the tug of war between them, and the barred colours."""

from components.flood_it.duel import Waters
from game.engine.match import Match
from game.engine.mode import Opponent
from game.engine.run import Run
from game.flood_it.duel.seats import name_of
from game.flood_it.views import sidebar
from game.flood_it.views.duel.board import Holding, headline, holdings_in
from game.flood_it.views.springs import draw_badge
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Card
from systems.flood_it.duel import IDLE_LIMIT, SEATS, colour_of

SEAT, ROPE = 84, 58
IDLE_WARNING = 2
"""One move that takes nothing is often forced, and is no news."""


def draw_heading(canvas: Canvas, side: Rect, match: Match) -> Rect:
    origin = match.run.start.origin
    title, *detail = match.mode.summary(origin.options)
    room = side.inset(theme.MARGIN, 12)
    if match.assisted:
        canvas.text("Assisted", room.right, room.y + 16, theme.SMALL, theme.MUTED, align=RIGHT)
    return widgets.sidebar_heading(canvas, room, title, " · ".join([*detail, origin.seed]))


def draw_scores(
    canvas: Canvas, room: Rect, run: Run, opponent: Opponent | None, gain: int | None = None
) -> Rect:
    """The player to move, or the winner, is lit. `gain` is what the colour pointed at would take."""
    holdings, lit = holdings_in(run), headline(run, opponent)[1]
    both, room = room.split_top(SEAT, theme.GAP)
    for seat, rect in enumerate(both.split_left((both.width - theme.GAP) / 2, theme.GAP)):
        paint = theme.PLAYERS[seat]
        ink = theme.WELL if seat == lit else paint
        canvas.panel(rect, paint if seat == lit else theme.CARD, theme.CARD_RADIUS)
        name = name_of(seat, opponent)
        canvas.text(name, rect.centre_x, rect.y + 17, theme.LABEL, ink, bold=True, align=CENTRE)
        pose = "cheer" if seat == lit and run.status == "won" else "stand"
        canvas.sprite(f"pilot{seat}_{pose}", rect.x + 28, rect.y + 53, 46)
        canvas.text(
            str(holdings[seat].score), rect.x + 86, rect.y + 54, theme.FIGURE, ink, bold=True, align=CENTRE
        )
    inside, room = widgets.card(canvas, room, ROPE)
    cells = run.world.geometry.cells
    _draw_rope(canvas, Rect(inside.x, inside.y + 13, inside.width, 16), holdings, cells)
    words = (
        f"First to {cells // 2 + 1} tiles" if gain is None else f"That takes {theme.counted(gain, 'tile')}"
    )
    paint = theme.MUTED if gain is None else theme.TEXT
    canvas.text(words, inside.centre_x, inside.y + 44, theme.NOTE, paint, bold=True, align=CENTRE)
    return room


def draw_palette(canvas: Canvas, room: Rect, run: Run, ui: Ui) -> tuple[list[Rect], Rect]:
    """Each water's colour is sunk, and wears its player's badge."""
    barred = [colour_of(run.world, seat) for seat in SEATS]
    buttons, room = sidebar.draw_palette(canvas, room, run, ui, barred)
    for seat, colour in enumerate(barred):
        button = buttons[colour]
        canvas.sprite("cross", button.right - 10, button.bottom - 11, 15, theme.DANGER)
        draw_badge(canvas, seat, button.right - 7, button.y + 6)
    return buttons, room


def draw_standstill(canvas: Canvas, room: Rect, run: Run) -> Rect:
    idle = run.world.single(Waters).idle_moves
    if idle < IDLE_WARNING or run.status != "playing":
        return room
    words = f"ends in {theme.counted(IDLE_LIMIT - idle, 'move')}"
    return widgets.mod_cards(canvas, room, [Card("Standstill", words, idle / IDLE_LIMIT, urgent=True)], {})[0]


def _draw_rope(canvas: Canvas, bar: Rect, holdings: list[Holding], cells: int) -> None:
    """Each pulls from its own end, towards the mark in the middle. What is only walled off is dimmer."""
    canvas.panel(bar, theme.WELL, 4)
    for seat, holding in enumerate(holdings):
        paint = theme.PLAYERS[seat]
        for tiles, tint in ((holding.score, theme.mixed(paint, theme.WELL, 0.4)), (holding.flooded, paint)):
            width = max(bar.width * tiles / cells, 4)
            canvas.panel(bar._replace(x=bar.right - width if seat else bar.x, width=width), tint, 4)
    canvas.panel(Rect.around(bar.centre_x, bar.centre_y, 3, bar.height + 10), theme.WHITE)
