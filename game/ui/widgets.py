"""The small parts that screens are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui import theme
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.rect import Rect
from game.ui.theme import Paint

KEY_HEIGHT = 22
LEGEND_ROW = 27
LINE = 1.4
PAD = 14

Spot = Callable[[str, tuple[float, float]], Rect | None]
"""Finds a place for a message of some size, if it can."""


class Shortcut(NamedTuple):
    cap: str
    label: str
    action: Callable[[], object] | None = None


def keycap_width(canvas: Canvas, cap: str) -> float:
    return max(canvas.measure(cap, theme.SMALL, True) + 10, KEY_HEIGHT - 1)


def keycap(canvas: Canvas, cap: str, x: float, y: float, paint: Paint = theme.RAISED) -> float:
    """From its left edge and middle. Returns its width."""
    rect = Rect(x, y - KEY_HEIGHT / 2, keycap_width(canvas, cap), KEY_HEIGHT)
    canvas.panel(rect, paint, 6)
    size = theme.BODY if cap in "↑↓←→./,;:!-" else theme.SMALL
    canvas.text(cap, rect.centre_x, y - (cap in "↑↓←→"), size, theme.ink_on(paint), bold=True, align=CENTRE)
    return rect.width


def gauge(
    canvas: Canvas, rect: Rect, share: float, paint: Paint = theme.ACCENT, track: Paint = theme.RAISED
) -> None:
    canvas.panel(rect, track)
    if share > 0:
        canvas.panel(rect._replace(width=max(rect.width * min(share, 1), rect.height)), paint)


def slider(canvas: Canvas, rect: Rect, share: float, track: Paint = theme.WELL) -> None:
    knob = Rect.around(rect.x + rect.width * share, rect.centre_y, 18, 18)
    gauge(canvas, rect, share, track=track)
    canvas.panel(knob.inset(-2), theme.WELL)
    canvas.panel(knob, theme.WHITE)


def stripe(canvas: Canvas, rect: Rect, colours: Sequence[Paint]) -> None:
    for number, colour in enumerate(colours):
        left, right = (round(rect.x + rect.width * it / len(colours)) for it in (number, number + 1))
        canvas.panel(Rect(left, rect.y, right - left + 0.5, rect.height), colour, 0)


def well(canvas: Canvas, sprite: str, x: float, y: float, size: float, tint: Paint = theme.WHITE) -> None:
    """A sprite in a round hollow."""
    canvas.panel(Rect.around(x, y, size, size), theme.WELL, size)
    canvas.sprite(sprite, x, y, size * 0.8, tint)


def caption(
    canvas: Canvas, text: str, x: float, y: float, align: float = LEFT, paint: Paint = theme.MUTED
) -> None:
    canvas.text(text.upper(), x, y, theme.SMALL, paint, bold=True, align=align)


def pill(
    canvas: Canvas,
    text: str,
    rect: Rect,
    paint: Paint,
    sprite: str = "",
    ink: Paint | None = None,
    size: int = theme.SMALL,
) -> None:
    canvas.panel(rect, paint)
    icon = rect.height * bool(sprite)
    if sprite:
        canvas.sprite(sprite, rect.x + 4 + icon / 2, rect.centre_y, icon - 2)
    x = rect.centre_x + icon / 2
    canvas.text(text, x, rect.centre_y - 0.5, size, ink or theme.ink_on(paint), bold=True, align=CENTRE)


def sheet(canvas: Canvas, rect: Rect) -> None:
    """What a dialog lies on. Its rim sets it apart from a page, which is of the same colour."""
    canvas.panel(rect.inset(-2.5), theme.BUTTON, 22.5)
    canvas.panel(rect, theme.BACKGROUND, 20)


def frame(canvas: Canvas, area: Rect, paint: Paint, depth: float) -> None:
    """As four strips, since a panel with a border would shade all the pixels within it too."""
    for edge in (
        Rect(area.x, area.y, area.width, depth),
        Rect(area.x, area.bottom - depth, area.width, depth),
        Rect(area.x, area.y + depth, depth, area.height - 2 * depth),
        Rect(area.right - depth, area.y + depth, depth, area.height - 2 * depth),
    ):
        canvas.panel(edge, paint, 0)


def paragraph(
    canvas: Canvas,
    text: str,
    rect: Rect,
    size: int = theme.BODY,
    paint: Paint = theme.MUTED,
    align: float = LEFT,
) -> float:
    """As many lines as fit. Returns their height."""
    lines = canvas.wrap(text, rect.width, size)[: max(int(rect.height / (size * LINE) + 0.01), 1)]
    for number, line in enumerate(lines):
        canvas.text(
            line, rect.x + rect.width * align, rect.y + (number + 0.5) * size * LINE, size, paint, align=align
        )
    return len(lines) * size * LINE


def banner(
    canvas: Canvas,
    text: str,
    area: Rect,
    bottom: float,
    urgent: bool = False,
    alpha: float = 1,
    spot: Spot | None = None,
) -> float:
    """A message, centred in an area and standing on `bottom`, unless `spot` has a place for it.

    Returns the top of what stands there now.
    """
    icon = 26 * urgent
    lines = _even_lines(canvas, text, min(area.width - 64 - icon, 720))[:8]
    width, height = max(canvas.measure(line, bold=True) for line in lines), len(lines) * theme.BODY * LINE
    rect = Rect(area.centre_x - (width + icon) / 2 - 20, bottom - height - 16, width + icon + 40, height + 16)
    found = spot(text, (rect.width, rect.height)) if spot else None
    rect, top = (found, bottom) if found else (rect, rect.y)
    canvas.panel(rect, theme.faded(theme.WELL, 0.9 * alpha), 18)
    if urgent:
        canvas.panel(rect, theme.faded(theme.DANGER, alpha), 18, border=1.5)
        canvas.sprite("icon_warning", rect.x + 26, rect.centre_y, 26, theme.faded(theme.WHITE, alpha))
    for number, line in enumerate(lines):
        y = rect.y + 8 + (number + 0.5) * theme.BODY * LINE
        canvas.text(
            line, rect.centre_x + icon / 2, y, paint=theme.faded(theme.TEXT, alpha), bold=True, align=CENTRE
        )
    return top


def _even_lines(canvas: Canvas, text: str, room: float) -> list[str]:
    """As few as there is room for, and no wider than they must be, so that no word is left on its own."""
    lines = canvas.wrap(text, room, bold=True)
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        narrower = canvas.wrap(text, room * share, bold=True)
        if len(narrower) == len(lines) and " ".join(narrower) == " ".join(lines):
            return narrower
    return lines


def beside_sidebar(canvas: Canvas) -> tuple[Rect, Rect]:
    """The room for the game, and the sidebar."""
    return canvas.rect.split_left(canvas.rect.width - theme.SIDEBAR)


def heading_size(canvas: Canvas, text: str, room: float) -> int:
    return theme.HEADING if canvas.measure(text, theme.HEADING, True) <= room else theme.LARGE


def parted(canvas: Canvas, description: str, room: float, size: int) -> tuple[str, str]:
    """As many of its parts as fit on a line in bold, and the rest."""
    parts = description.split(" · ")
    count = len(parts)
    while count > 1 and canvas.measure(" · ".join(parts[:count]), size, bold=True) > room:
        count -= 1
    return " · ".join(parts[:count]), " · ".join(parts[count:])


def sidebar_heading(canvas: Canvas, room: Rect, title: str, *lines: str) -> Rect:
    """Like each of the sidebar's parts, it takes the top of the room and returns the rest."""
    rect, rest = room.split_top(33 + 15 * len(lines), theme.GAP)
    canvas.text(title, rect.x + 3, rect.y + 14, theme.HEADING, bold=True, room=rect.width - 3)
    for number, line in enumerate(lines):
        y = rect.y + 39 + 15 * number
        canvas.text(line, rect.x + 3, y, theme.NOTE, theme.MUTED, bold=True, room=rect.width - 3)
    return rest


def card(canvas: Canvas, room: Rect, height: float) -> tuple[Rect, Rect]:
    """The inside of a new card, and the room left."""
    rect, rest = room.split_top(height, theme.GAP)
    canvas.panel(rect, theme.CARD, theme.CARD_RADIUS)
    return rect.inset(PAD, 0), rest


def legend_height(shortcuts: Sequence[Shortcut]) -> float:
    return (len(shortcuts) + 1) // 2 * LEGEND_ROW


def legend(canvas: Canvas, room: Rect, shortcuts: Sequence[Shortcut]) -> None:
    """Keys in two columns at the foot of the room, as many as fit. Each can be clicked."""
    shown = shortcuts[: 2 * int((room.height + theme.GAP) // LEGEND_ROW)] if room.height > 0 else []
    top = room.bottom + 4 - legend_height(shown)
    for number, shortcut in enumerate(shown):
        rect = Rect(
            room.x + 4 + number % 2 * room.width / 2,
            top + number // 2 * LEGEND_ROW,
            room.width / 2,
            LEGEND_ROW,
        )
        used = keycap(canvas, shortcut.cap, rect.x, rect.centre_y) + 7
        canvas.text(
            shortcut.label,
            rect.x + used,
            rect.centre_y,
            theme.LABEL,
            theme.MUTED,
            bold=True,
            room=rect.width - used - 4,
        )
        canvas.hotspot(rect, shortcut.action)
