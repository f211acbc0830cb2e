"""The Ladder's ending: the salmon leaps for joy at the river's source."""

import math

from game.engine.words import counted
from game.screens.chart_finale import Finale
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect

LEAP_SECONDS, LEAP_WIDTH, LEAP_HEIGHT = 2.6, 300, 84
IN_THE_AIR = 0.7
"""Of each leap's time."""
HILLS = (((0.08, 0.5, 104), (0.62, 0.44, 62)), ((0.28, 0.5, 50), (1.04, 0.3, 70), (-0.04, 0.3, 60)))
"""The far and the near: each has its middle and width as shares of the sky's, and its height."""
GREENS = ((104, 164, 158), (48, 126, 108))


class Source(Finale):
    TITLE = "The Source"
    SKY = ((16, 48, 96), (36, 100, 150), (116, 180, 196), (250, 232, 176))
    WATER = ((150, 214, 204), (36, 138, 160), (14, 74, 116))
    LEVEL_WIDTH = 136

    def haul(self) -> str:
        return counted(self.count_of("pearl"), "pearl") if self.offers("pearl") else ""

    def draw_skyline(self, canvas: Canvas, sky: Rect) -> None:
        for hills, green in zip(HILLS, GREENS, strict=True):
            for middle, width, height in hills:
                size = 4 * height
                canvas.sprite(
                    "disc",
                    sky.width * middle,
                    sky.bottom + height,
                    size,
                    green,
                    stretch=sky.width * width / size * 1.2,
                )

    def draw_traveller(self, canvas: Canvas, sky: Rect, now: float) -> None:
        """With no time passing, she is at the top of a leap."""
        share = (now / LEAP_SECONDS + IN_THE_AIR / 2) % 1 / IN_THE_AIR
        surface = sky.bottom + 26
        for way, age in ((-1, share), (1, share - 1)):
            if 0 <= age < 0.4:
                ripple = theme.faded(theme.WHITE, 1 - age / 0.4)
                canvas.sprite(
                    "ring", sky.centre_x + way * LEAP_WIDTH / 2, surface, 14 + 60 * age, ripple, stretch=4
                )
        if share < 1:
            x, rise = sky.centre_x + (share - 0.5) * LEAP_WIDTH, math.sin(share * math.pi)
            paint = theme.faded(theme.WHITE, rise * 4)
            canvas.sprite("salmon", x, surface - rise * LEAP_HEIGHT, 128, paint, (share - 0.5) * 90)
