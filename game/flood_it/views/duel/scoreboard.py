"""The parts of a duel's sidebar: the scores and their tug of war, the barred colours, and the moves."""

from collections.abc import Sequence

from components.flood_it.duel import Waters
from game.engine.contest import Opponent
from game.engine.match import Match
from game.engine.run import Run
from game.engine.words import counted
from game.flood_it.duel.seats import name_of
from game.flood_it.game import colours_played
from game.flood_it.views import sidebar
from game.flood_it.views.duel.board import Holding, headline, holdings_in
from game.flood_it.views.springs import draw_badge
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from game.ui.widgets import Shortcut
from systems.flood_it.duel import IDLE_LIMIT, SEATS, colour_of

SEAT, ROPE, BARE_ROPE, STANDSTILL = 84, 58, 42, 48
MOVES_ACROSS = (7, 9)
"""Places in a row, the first of which is for the player's face."""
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
    canvas: Canvas,
    room: Rect,
    run: Run,
    opponent: Opponent | None,
    gain: int | None = None,
    wins: Sequence[int] = (),
) -> Rect:
    """The player to move, or the winner, is lit. `gain` is what the colour pointed at would take.

    `wins` are the games that each has won, if this is not their first.
    """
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
    is_on = run.status == "playing"
    inside, room = widgets.card(canvas, room, ROPE if is_on or wins else BARE_ROPE)
    cells = run.world.geometry.cells
    _draw_rope(canvas, Rect(inside.x, inside.y + 13, inside.width, 16), holdings, cells)
    y = inside.y + 44
    if gain is not None:
        words = f"That takes {counted(gain, 'tile')}"
        canvas.text(words, inside.centre_x, y, theme.NOTE, bold=True, align=CENTRE)
    elif is_on:
        words = f"First to {cells // 2 + 1} tiles"
        canvas.text(words, inside.centre_x, y, theme.NOTE, theme.MUTED, bold=True, align=CENTRE)
    for seat, won in enumerate(wins):
        x, align = (inside.right, RIGHT) if seat else (inside.x, LEFT)
        canvas.text(counted(won, "win"), x, y, theme.NOTE, theme.PLAYERS[seat], bold=True, align=align)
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
    words = f"ends in {counted(IDLE_LIMIT - idle, 'move')}"
    inside, room = widgets.card(canvas, room, STANDSTILL)
    widgets.caption(canvas, "Standstill", inside.x, inside.y + 18)
    canvas.text(words, inside.right, inside.y + 18, paint=theme.DANGER, bold=True, align=RIGHT)
    widgets.gauge(canvas, Rect(inside.x, inside.y + 32, inside.width, 6), idle / IDLE_LIMIT, theme.DANGER)
    return room


def draw_foot(canvas: Canvas, room: Rect, run: Run, palette: str, shortcuts: list[Shortcut]) -> None:
    """The keys; and above them, if there is room, a row of each player's latest moves."""
    widgets.legend(canvas, room, shortcuts)
    width = room.width - 2 * widgets.PAD + sidebar.SLOT_GAP
    height = room.height - widgets.legend_height(shortcuts) - sidebar.CAPTION - 8
    across = next((it for it in MOVES_ACROSS if len(SEATS) * width / it <= height), None)
    if across is None:
        return
    pitch, played = width / across, colours_played(run)
    inside, _ = widgets.card(canvas, room, sidebar.CAPTION + len(SEATS) * pitch + 8)
    widgets.caption(canvas, "Moves played", inside.x, inside.y + 18)
    first = max(len(played[:: len(SEATS)]) - (across - 1), 0)
    for seat in SEATS:
        side, own = pitch - sidebar.SLOT_GAP, played[seat :: len(SEATS)][first:]
        face = Rect(inside.x, inside.y + sidebar.CAPTION + seat * pitch, side, side)
        canvas.sprite(f"pilot{seat}_face", face.centre_x, face.centre_y, pitch)
        for column in range(across - 1):
            slot = face._replace(x=face.x + (column + 1) * pitch)
            if column < len(own):
                sidebar.swatch(canvas, slot, palette, own[column])
            else:
                canvas.panel(slot, theme.WELL, side / 4)


def _draw_rope(canvas: Canvas, bar: Rect, holdings: list[Holding], cells: int) -> None:
    """Each pulls from its own end, towards the mark in the middle. What is only walled off is dimmer."""
    canvas.panel(bar, theme.WELL, 4)
    for seat, holding in enumerate(holdings):
        paint = theme.PLAYERS[seat]
        for tiles, tint in ((holding.score, theme.mixed(paint, theme.WELL, 0.4)), (holding.flooded, paint)):
            width = max(bar.width * tiles / cells, 4)
            canvas.panel(bar._replace(x=bar.right - width if seat else bar.x, width=width), tint, 4)
    canvas.panel(Rect.around(bar.centre_x, bar.centre_y, 3, bar.height + 10), theme.WHITE)
