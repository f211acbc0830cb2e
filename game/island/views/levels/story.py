"""The strip over a level's map, with its line of story and its tip."""

import re
from collections.abc import Mapping

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect

PAD, ICON, MARGIN = 18, 30, 9
_KEY = re.compile(r"\{(\w+)\}")


def with_keys(tip: str, caps: Mapping[str, str]) -> str:
    """A tip names a key in braces, as {build}. Whatever else is in braces stays as it is."""
    return _KEY.sub(lambda found: caps.get(found[1].lower(), found[0]), tip)


def story_height(canvas: Canvas, width: float, story: str, tip: str) -> float:
    room = width - 2 * PAD
    height = len(canvas.wrap(story, room, theme.LABEL)) * theme.LABEL * widgets.LINE if story else 0
    height += len(canvas.wrap(tip, room - ICON, bold=True)) * theme.BODY * widgets.LINE + 2 if tip else 0
    return round(height + 2 * MARGIN) if height else 0


def draw_story(canvas: Canvas, rect: Rect, story: str, tip: str) -> None:
    room = rect.inset(PAD, MARGIN)
    if story:
        room = room.split_top(widgets.paragraph(canvas, story, room, theme.LABEL) + 2)[1]
    pitch = theme.BODY * widgets.LINE
    for number, line in enumerate(canvas.wrap(tip, room.width - ICON, bold=True) if tip else ()):
        canvas.text(line, room.x + ICON, room.y + (number + 0.5) * pitch, bold=True)
    if tip:
        canvas.sprite("icon_help", room.x + 11, room.y + pitch / 2, 24)
