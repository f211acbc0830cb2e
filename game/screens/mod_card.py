"""What the Mods page says of the mod that has the focus."""

from typing import NamedTuple

from game.modding.kinds import Kind
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect

ICONS = {Kind.PACK: "icon_voyage", Kind.MODE: "icon_race", Kind.RULE: "icon_mods", Kind.LAYER: "icon_palette"}
"""For a mod that has none of its own."""
WIDEST, HEAD, MOST_LINES = 560, 88, 9


class ModCard(NamedTuple):
    icon: str
    title: str
    facts: str
    text: str
    is_a_problem: bool = False
    warning: str = ""


def draw_card(canvas: Canvas, card: ModCard, view: Rect) -> None:
    width = min(view.width - 76, WIDEST)
    words = len(canvas.wrap(card.text[:1000], width - 40)[:MOST_LINES]) * theme.BODY * widgets.LINE
    height = HEAD + words + note_height(canvas, card.warning, width - 40) + 18
    widgets.sheet(canvas, rect := Rect(view.centre_x + 16 - width / 2, 24, width, height))
    head, room = rect.inset(20, 0).split_top(HEAD)
    widgets.well(canvas, card.icon, head.x + 30, head.y + 46, 60)
    left, width = head.x + 74, head.width - 74
    size = widgets.heading_size(canvas, card.title, width)
    canvas.text(card.title, left, head.y + 33, size, bold=True, room=width)
    widgets.paragraph(canvas, card.facts, Rect(left, head.y + 49, width, 36), theme.SMALL)
    text, room = room.split_top(words)
    widgets.paragraph(canvas, card.text[:1000], text, paint=theme.DANGER if card.is_a_problem else theme.TEXT)
    draw_note(canvas, card.warning, room)


def note_height(canvas: Canvas, warning: str, width: float) -> float:
    return (
        28 + len(canvas.wrap(warning, width - 62, theme.NOTE)) * theme.NOTE * widgets.LINE if warning else 0
    )


def draw_note(canvas: Canvas, warning: str, room: Rect) -> None:
    if warning:
        rect = Rect(room.x, room.y + 12, room.width, note_height(canvas, warning, room.width) - 12)
        canvas.panel(rect, theme.WELL)
        canvas.panel(rect, theme.GOLD, border=1.5)
        canvas.sprite("icon_warning", rect.x + 26, rect.centre_y, 28)
        words = Rect(rect.x + 50, rect.y + 8, rect.width - 62, rect.height - 16)
        widgets.paragraph(canvas, warning, words, theme.NOTE, theme.TEXT)
