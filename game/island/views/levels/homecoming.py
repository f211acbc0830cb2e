"""The Voyage's ending: the flight home at dawn, over every island of the way."""

import math

from game.engine.words import counted
from game.island.views.helicopter import draw_whole
from game.screens.chart_finale import Finale
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect


class Homecoming(Finale):
    TITLE = "Home"
    SKY = ((22, 34, 84), (98, 70, 130), (232, 122, 112), (255, 204, 128))
    WATER = ((232, 160, 132), (46, 118, 178), (18, 66, 128))
    STRETCH = 1.5

    def haul(self) -> str:
        saved = counted(self.count_of("castaway"), "castaway")
        return f"{saved} aboard" if self.offers("castaway") else ""

    def draw_traveller(self, canvas: Canvas, sky: Rect, now: float) -> None:
        x, y = sky.centre_x + 40 * math.sin(now * 0.5), sky.bottom - 16 + 7 * math.sin(now * 1.7)
        draw_whole(canvas, (x, y), 170, 7, now * 38, theme.WHITE)
