"""Playing a level, beneath its story."""

from functools import partial

from game.island.views.keys import cap_of
from game.island.views.levels.story import draw_story, story_height, with_keys
from game.island.views.play import IslandPlay
from game.ui.canvas import Canvas
from game.ui.rect import Rect

STORY_EVERY = 45  # frames


class LevelPlay(IslandPlay):
    def split(self, canvas: Canvas) -> tuple[Rect, Rect]:
        area, side = super().split(canvas)
        return area.split_top(story_height(canvas, area.width, *self._words))[1], side

    def on_layout(self) -> None:
        super().on_layout()
        caps = {action: cap_of(self, 0, action) for action in self.run.rules.actions}
        caps |= {
            name: self.keymap.command_cap(key)
            for name, key in (("hint", "H"), ("retry", "R"), ("rewind", "U"))
        }
        caps["moves"] = self.move_keys()
        options = self.run.start.origin.options
        self._words = options["story"], with_keys(options["tip"], caps)

    def draw(self, canvas: Canvas) -> None:
        area = self.split(canvas)[0]
        if area.y:
            strip = Rect(0, 0, area.width, area.y)
            canvas.keep("story", strip, partial(draw_story, canvas, strip, *self._words), every=STORY_EVERY)
        super().draw(canvas)
