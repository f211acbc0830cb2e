"""The Ladder's screens."""

from game.flood_it.views.levels.guide import LADDER_GUIDE
from game.flood_it.views.levels.ladder_chart import LadderChart
from game.flood_it.views.levels.ladder_play import LadderPlay
from game.flood_it.views.levels.pearl import draw_pearl
from game.flood_it.views.replay import BoardReplay
from game.screens.registry import Screens
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.widgets import Shortcut


class LadderReplay(BoardReplay):
    def draw_run(self, canvas: Canvas, area: Rect, side: Rect, shortcuts: list[Shortcut]) -> None:
        super().draw_run(canvas, area, side, shortcuts)
        draw_pearl(canvas, self._tiles, self.run)


SCREENS = Screens(LadderChart, LadderPlay, LadderReplay, LADDER_GUIDE, picture="picture_ladder")
