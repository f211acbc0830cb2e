"""How a row that is pressed looks: a plain button, the main one, a picture card or a tile."""

from game.ui import theme, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.menu import Row, Style
from game.ui.rect import Rect
from game.ui.theme import Paint

LIP = 3
INDENT = 12
TWO_LINES = 36
"""The height at which a row has room for a long description on two lines."""
CARD_LETTERS = {theme.HEADING: 190, theme.LARGE: 130}
"""The width that each size needs, so that a line of narrow cards is all in one."""


def draw_button(canvas: Canvas, row: Row, rect: Rect, is_focused: bool) -> None:
    if row.style == Style.MAIN:
        _draw_main(canvas, row, rect)
        return
    slab(canvas, rect, theme.RAISED if is_focused else theme.CARD)
    {Style.CARD: _draw_card, Style.TILE: _draw_tile}.get(row.style, _draw_plain)(canvas, row, rect)


def slab(canvas: Canvas, rect: Rect, paint: Paint, lip: float = LIP) -> None:
    """A panel with a darker edge below, so that it stands out as something to press."""
    canvas.panel(rect, theme.mixed(paint, theme.WELL, 0.4))
    canvas.panel(rect._replace(height=rect.height - lip), paint)


def draw_name(canvas: Canvas, row: Row, rect: Rect, room: float) -> None:
    """A row's icon and label, in so much room at its left."""
    size, y = min(rect.height - 9, 32), rect.centre_y - 1
    indent = 42 if row.icon and size < 30 else 47 if row.icon else INDENT + 2
    if row.icon:
        canvas.sprite(row.icon, rect.x + indent / 2 + 1, y, size)
    x, room = rect.x + indent, room - indent
    letters = theme.BODY if canvas.measure(row.label, bold=True) <= room else theme.SMALL
    first, rest = widgets.parted(canvas, row.label, room, letters)
    if rest and rect.height >= TWO_LINES:
        canvas.text(first, x, y - 8, letters, bold=True, room=room)
        canvas.text(rest, x, y + 8, letters, theme.MUTED, bold=True, room=room)
    else:
        canvas.text(row.label, x, y, letters, bold=True, room=room)


def _draw_plain(canvas: Canvas, row: Row, rect: Rect) -> None:
    right, y = rect.right - INDENT, rect.centre_y - 1
    spare = rect.width - 2 * INDENT - 40 * bool(row.icon) - canvas.measure(row.label, bold=True)
    if row.on is not None:
        used = _draw_switch(canvas, row.on, right, y)
    elif row.cap and (spare > widgets.keycap_width(canvas, row.cap) or rect.width > 240):
        used = widgets.keycap_width(canvas, row.cap)
        widgets.keycap(canvas, row.cap, right - used, y, theme.WELL)
    else:
        room = max(spare - 8, rect.width * 0.42)
        used = canvas.text(row.value, right, y, theme.SMALL, theme.MUTED, align=RIGHT, room=room)
    draw_name(canvas, row, rect, rect.width - INDENT - used - 4 * bool(used))


def _draw_switch(canvas: Canvas, is_on: bool, right: float, y: float) -> float:
    track = Rect(right - 40, y - 11, 40, 22)
    canvas.panel(track, theme.GOOD if is_on else theme.WELL)
    canvas.panel(Rect(track.x + (21 if is_on else 3), y - 8, 16, 16), theme.WELL if is_on else theme.FAINT)
    word, paint = ("On", theme.GOOD) if is_on else ("Off", theme.MUTED)
    return 48 + canvas.text(word, track.x - 8, y, theme.SMALL, paint, bold=True, align=RIGHT)


def _draw_main(canvas: Canvas, row: Row, rect: Rect) -> None:
    canvas.panel(rect, theme.GOLD_SHADE)
    face = rect._replace(height=rect.height - 5)
    canvas.panel(face, theme.GOLD)
    canvas.panel(Rect(face.x + 6, face.y + 4, face.width - 12, face.height * 0.42), theme.GOLD_LIGHT, 8)
    size = theme.HEADING if rect.height >= (56 if row.value else 44) else theme.LARGE
    y, glyph = face.centre_y - 8 * bool(row.value), size * 0.8
    left = face.centre_x - (canvas.measure(row.label, size, True) + glyph + 8) / 2
    canvas.sprite("icon_glyph_play", left + glyph / 2, y, glyph, theme.GOLD_INK)
    canvas.text(row.label, left + glyph + 8, y, size, theme.GOLD_INK, bold=True)
    canvas.text(
        row.value,
        face.centre_x,
        y + size / 2 + 9,
        theme.SMALL,
        theme.GOLD_INK,
        bold=True,
        align=CENTRE,
        room=face.width - 24,
    )


def _draw_card(canvas: Canvas, row: Row, rect: Rect) -> None:
    """The name goes under the picture, or beside it on a card that is wide."""
    inside = rect._replace(height=rect.height - LIP).inset(6)
    if inside.width < inside.height * 1.4:
        side = min(inside.width, inside.height - 30 - 16 * bool(row.value))
        picture, words = inside.split_top(side)
    else:
        word = max(canvas.measure(it, bold=True) for it in row.label.split())
        side = min(inside.height, inside.width * 0.46, inside.width - word - 8)
        picture, words = inside.split_left(side, 4)
    canvas.sprite(row.icon, picture.centre_x, picture.centre_y, side)
    lines = [row.label]
    sizes = [size for size, least_room in CARD_LETTERS.items() if words.width > least_room]
    size = next((it for it in sizes if canvas.measure(row.label, it, True) <= words.width - 4), theme.BODY)
    if words.height > (60 if row.value else 34):
        lines = canvas.wrap(row.label, words.width, size, bold=True)[:2]
    y = words.centre_y + 2 - 10 * (len(lines) - 1 + bool(row.value))
    for number, line in enumerate(lines):
        canvas.text(
            line, words.centre_x, y + 20 * number, size, bold=True, align=CENTRE, room=words.width + 8
        )
    y += 20 * len(lines) + size / 3
    canvas.text(row.value, words.centre_x, y, theme.BODY, theme.MUTED, align=CENTRE, room=words.width)


def _draw_tile(canvas: Canvas, row: Row, rect: Rect) -> None:
    is_off, size = row.on is False, min(rect.height - 27, 42)
    canvas.sprite(
        row.icon,
        rect.centre_x,
        rect.y + (rect.height - 21) / 2,
        size,
        theme.DIMMED if is_off else theme.WHITE,
    )
    paint = theme.MUTED if is_off else theme.TEXT
    canvas.text(
        row.label,
        rect.centre_x,
        rect.bottom - 15,
        theme.SMALL,
        paint,
        bold=True,
        align=CENTRE,
        room=rect.width - 4,
    )
    if row.on is not None:
        canvas.sprite("icon_off" if is_off else "icon_won", rect.right - 15, rect.y + 15, 21)
