"""The cards that mods add to a sidebar."""

from collections.abc import Sequence

from game.ui import theme, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.rect import Rect
from systems.core.declarations import Card

WIDTH = theme.SIDEBAR - 2 * theme.MARGIN
INSIDE = WIDTH - 2 * widgets.PAD
HEADING, LINE, GAUGE = 36, 18, 12
KEY_ROOM, MOST_LINES = 40, 3


def draw_cards(
    canvas: Canvas, room: Rect, cards: Sequence[Card], caps: dict[str, str]
) -> tuple[Rect, Sequence[Card]]:
    """Returns the room left, and the cards that did not fit."""
    for number, entry in enumerate(cards):
        height = height_of(canvas, [entry]) - theme.GAP
        if room.height < height:
            return room, cards[number:]
        inside, room = widgets.card(canvas, room, height)
        _draw_card(canvas, inside, entry, caps.get(entry.action, ""))
    return room, ()


def height_of(canvas: Canvas, cards: Sequence[Card]) -> float:
    return sum(
        HEADING + LINE * len(_own_lines(canvas, it)) + GAUGE * (it.gauge is not None) + theme.GAP
        for it in cards
    )


def spilled_place(canvas: Canvas, sidebar: Rect, cards: Sequence[Card]) -> Rect:
    return Rect(sidebar.x - WIDTH - 12, 12, WIDTH, min(height_of(canvas, cards), sidebar.height))


def spill_cards(canvas: Canvas, sidebar: Rect, cards: Sequence[Card], caps: dict[str, str]) -> None:
    """The cards for which the sidebar had no room go beside it."""
    draw_cards(canvas, spilled_place(canvas, sidebar, cards), cards, caps)
    canvas.flush()


def _draw_card(canvas: Canvas, inside: Rect, entry: Card, cap: str) -> None:
    paint, y = theme.DANGER if entry.urgent else theme.TEXT, inside.y + HEADING / 2
    left = inside.x + (widgets.keycap(canvas, cap, inside.x, y) + 6 if cap else 0)
    lines = _own_lines(canvas, entry)
    used = (
        0 if lines else canvas.text(_text_of(entry), inside.right, y, paint=paint, bold=True, align=RIGHT) + 8
    )
    canvas.text(
        entry.title.upper(), left, y, theme.SMALL, theme.MUTED, bold=True, room=inside.right - left - used
    )
    for line in lines:
        y += LINE
        canvas.text(line, inside.x, y + 1, theme.LABEL, paint, bold=True, room=inside.width)
    if entry.gauge is not None:
        bar = Rect(inside.x, y + 14, inside.width, 6)
        widgets.gauge(canvas, bar, entry.gauge, paint if entry.urgent else theme.ACCENT)


def _text_of(entry: Card) -> str:
    return f"! {entry.text}" if entry.urgent else entry.text


def _own_lines(canvas: Canvas, entry: Card) -> list[str]:
    """None if its text fits beside its title."""
    text, title = _text_of(entry), canvas.measure(entry.title.upper(), theme.SMALL, True)
    if not text or KEY_ROOM * bool(entry.action) + title + 8 + canvas.measure(text, bold=True) <= INSIDE:
        return []
    lines = canvas.wrap(text, INSIDE, theme.LABEL, True)
    return [*lines[: MOST_LINES - 1], " ".join(lines[MOST_LINES - 1 :])][: len(lines)]
