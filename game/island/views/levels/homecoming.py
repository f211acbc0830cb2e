"""The Voyage's ending: the flight home at dawn, over every island of the way."""

import math
from collections.abc import Sequence

from game.island.levels.voyage import STARS
from game.island.views.helicopter import draw_whole
from game.screens.chart import ChartPage
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row, Style
from game.ui.menus import MenuScreen
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui

SKY = ((22, 34, 84), (98, 70, 130), (232, 122, 112), (255, 204, 128))
SEA = ((232, 160, 132), (46, 118, 178), (18, 66, 128))
BANDS = 48
HORIZON = 0.54
SPACING, SPEED = 250, 95  # of the islands


class Homecoming(MenuScreen):
    COVERS_WINDOW = True

    def __init__(self, ui: Ui, chart: ChartPage) -> None:
        super().__init__(ui)
        self._chart, self._standings = chart, chart.standings
        ui.audio.play("win")

    def rows(self) -> Sequence[Row]:
        return [Row("Back to the chart", self.leave, style=Style.MAIN)]

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ui.still else Pace.FULL

    def draw(self, canvas: Canvas) -> None:
        sky, sea = canvas.rect.split_top(round(canvas.rect.height * HORIZON))
        now = 0.0 if self.ui.still else self.age
        _fill_with_bands(canvas, sky, SKY)
        sun = sky.right - 150, sky.bottom + 30 - 50 * (1 if self.ui.still else theme.ease(now / 12))
        canvas.sprite("glow", *sun, 460, theme.faded(theme.GOLD_LIGHT, 0.8))
        canvas.sprite("disc", *sun, 150, (255, 244, 200))
        canvas.flush("sky")
        _fill_with_bands(canvas, sea, SEA)
        self._draw_islands(canvas, sea, now)
        x, y = sky.centre_x + 40 * math.sin(now * 0.5), sky.bottom - 16 + 7 * math.sin(now * 1.7)
        draw_whole(canvas, (x, y), 170, 7, now * 38, theme.WHITE)
        self._draw_words(canvas, sky)
        canvas.flush("homecoming")
        self.view.draw(canvas, Rect.around(sea.centre_x, sea.bottom - 42, 340, 52))
        self.view.draw_focus(canvas)
        canvas.flush("button")

    def _draw_words(self, canvas: Canvas, sky: Rect) -> None:
        chart, standings = self._chart.chart, self._standings
        shown = 1.0 if self.ui.still else theme.ease(self.age / 2)
        white, top = theme.faded(theme.WHITE, shown), sky.height * 0.15
        canvas.text("Home", sky.centre_x, top, theme.HUGE, white, bold=True, align=CENTRE)
        words = Rect(sky.centre_x - 340, top + 38, 680, 110)
        y = words.y + widgets.paragraph(canvas, chart.ending, words, theme.LARGE, white, CENTRE) + 24
        saved = sum(STARS[-1] in standings.of(level).stars for level in chart.levels)
        most = len(STARS) * len(chart.levels)
        tally = f"{standings.stars} of {most} stars, and {theme.counted(saved, 'castaway')} aboard"
        gold = theme.faded(theme.GOLD_LIGHT, shown)
        canvas.text(tally, sky.centre_x, y, theme.LARGE, gold, bold=True, align=CENTRE)

    def _draw_islands(self, canvas: Canvas, sea: Rect, now: float) -> None:
        levels, flown = self._chart.chart.levels, now * SPEED - SPACING / 2
        for number in range(max(int(flown // SPACING), 0), int((flown + sea.width) // SPACING) + 2):
            level, x = levels[number % len(levels)], number * SPACING - flown
            y = sea.y + sea.height * (0.3 + 0.14 * (number % 2))
            if sprite := self._chart.sprite_of(level):
                canvas.sprite(sprite, x, y, 140, stretch=1.5)
            canvas.text(self._chart.entry(level).name, x, y + 64, bold=True, align=CENTRE)
            won = self._standings.of(level).stars
            for place, star in enumerate(STARS):
                canvas.sprite("star_won" if star in won else "star_missed", x + 22 * (place - 1), y + 86, 21)


def _fill_with_bands(canvas: Canvas, rect: Rect, colours: Sequence[theme.Paint]) -> None:
    for band in range(BANDS):
        stop, share = divmod(band / BANDS * (len(colours) - 1), 1)
        strip = Rect(rect.x, rect.y + rect.height * band / BANDS, rect.width, rect.height / BANDS + 1)
        canvas.fill(strip, theme.mixed(colours[int(stop)], colours[int(stop) + 1], share))
