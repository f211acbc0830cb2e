"""The strip over a level's map, with its line of story and its tip."""

import re
from collections.abc import Mapping
from functools import partial

from components.core.start import Start
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect

PAD, ICON, MARGIN = 18, 30, 9
STORY_EVERY = 45  # frames
_KEY = re.compile(r"\{(\w+)\}")


class StoryStrip:
    def __init__(self, start: Start, caps: Mapping[str, str]) -> None:
        """A tip names a key in braces, as {build}. Whatever else is in braces stays as it is."""
        options = start.origin.options
        self.story: str = options["story"]
        self.tip = _KEY.sub(lambda found: caps.get(found[1].lower(), found[0]), options["tip"])

    def room_below(self, canvas: Canvas, area: Rect) -> Rect:
        story, tip, room = self.story, self.tip, area.width - 2 * PAD
        height = len(canvas.wrap(story, room, theme.LABEL)) * theme.LABEL * widgets.LINE if story else 0
        height += len(canvas.wrap(tip, room - ICON, bold=True)) * theme.BODY * widgets.LINE + 2 if tip else 0
        return area.split_top(round(height + 2 * MARGIN) if height else 0)[1]

    def draw(self, canvas: Canvas, below: Rect) -> None:
        if below.y:
            strip = Rect(0, 0, below.width, below.y)
            canvas.keep("story", strip, partial(self._draw_words, canvas, strip), every=STORY_EVERY)

    def _draw_words(self, canvas: Canvas, rect: Rect) -> None:
        room = rect.inset(PAD, MARGIN)
        if self.story:
            room = room.split_top(widgets.paragraph(canvas, self.story, room, theme.LABEL) + 2)[1]
        if self.tip:
            pitch = theme.BODY * widgets.LINE
            for number, line in enumerate(canvas.wrap(self.tip, room.width - ICON, bold=True)):
                canvas.text(line, room.x + ICON, room.y + (number + 0.5) * pitch, bold=True)
            canvas.sprite("icon_help", room.x + 11, room.y + pitch / 2, 24)
