"""A chart's ending: the sun comes up, and every level of the way goes by."""

from collections.abc import Sequence
from typing import ClassVar

from game.screens.chart import ChartPage
from game.ui import theme, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.menu import Row, Style
from game.ui.menus import MenuScreen
from game.ui.pace import Pace
from game.ui.rect import Rect
from game.ui.services import Ui

BANDS = 48
HORIZON = 0.54
ABOVE_THE_BUTTON = 172
SPACING, SPEED = 250, 95  # of the levels


class Finale(MenuScreen):
    COVERS_WINDOW = True
    TITLE: ClassVar[str]
    SKY: ClassVar[Sequence[theme.Paint]]
    WATER: ClassVar[Sequence[theme.Paint]]
    LEVEL_WIDTH: ClassVar[float] = 140
    STRETCH: ClassVar[float] = 1

    def __init__(self, ui: Ui, chart: ChartPage) -> None:
        super().__init__(ui)
        self._chart, self._standings = chart, chart.standings
        ui.audio.play("win")

    def haul(self) -> str:
        """What has been gathered besides stars, if the chart has any such thing."""
        raise NotImplementedError

    def draw_traveller(self, canvas: Canvas, sky: Rect, now: float) -> None:
        raise NotImplementedError

    def draw_skyline(self, canvas: Canvas, sky: Rect) -> None:
        """In front of the sun, and behind the water."""

    def offers(self, star: str) -> bool:
        return any(star in self._chart.mode.stars_at(level) for level in self._chart.chart.levels)

    def count_of(self, star: str) -> int:
        return sum(star in self._standings.of(level).stars for level in self._chart.chart.levels)

    def rows(self) -> Sequence[Row]:
        return [Row("Back to the chart", self.leave, style=Style.MAIN)]

    @property
    def pace(self) -> Pace:
        return Pace.STILL if self.ui.still else Pace.FULL

    def draw(self, canvas: Canvas) -> None:
        sky, sea = canvas.rect.split_top(round(canvas.rect.height * HORIZON))
        now = 0.0 if self.ui.still else self.age
        _fill_with_bands(canvas, sky, self.SKY)
        sun = sky.right - 150, sky.bottom + 30 - 50 * (1 if self.ui.still else theme.ease(now / 12))
        canvas.sprite("glow", *sun, 460, theme.faded(theme.GOLD_LIGHT, 0.8))
        canvas.sprite("disc", *sun, 150, (255, 244, 200))
        self.draw_skyline(canvas, sky)
        canvas.flush()
        _fill_with_bands(canvas, sea, self.WATER)
        self._draw_levels(canvas, sea, now)
        self.draw_traveller(canvas, sky, now)
        self._draw_words(canvas, sky)
        canvas.flush()
        self.view.draw(canvas, Rect.around(sea.centre_x, sea.bottom - 42, 340, 52))
        self.view.draw_focus(canvas)
        canvas.flush()

    def _draw_words(self, canvas: Canvas, sky: Rect) -> None:
        chart = self._chart.chart
        shown = 1.0 if self.ui.still else theme.ease(self.age / 2)
        white, top = theme.faded(theme.WHITE, shown), sky.height * 0.15
        title = chart.title if self._chart.mode.mod_name else self.TITLE
        canvas.text(title, sky.centre_x, top, theme.HUGE, white, bold=True, align=CENTRE, room=sky.width - 60)
        words = Rect(sky.centre_x - 340, top + 38, 680, 110)
        y = words.y + widgets.paragraph(canvas, chart.ending, words, theme.LARGE, white, CENTRE) + 24
        tally = ", and ".join(filter(None, [self._chart.tally, self.haul()]))
        gold = theme.faded(theme.GOLD_LIGHT, shown)
        canvas.text(tally, sky.centre_x, y, theme.LARGE, gold, bold=True, align=CENTRE)

    def _draw_levels(self, canvas: Canvas, sea: Rect, now: float) -> None:
        levels, flown = self._chart.chart.levels, now * SPEED - SPACING / 2
        for number in range(max(int(flown // SPACING), 0), int((flown + sea.width) // SPACING) + 2):
            level, x = levels[number % len(levels)], number * SPACING - flown
            y = min(sea.y + sea.height * (0.3 + 0.14 * (number % 2)), sea.bottom - ABOVE_THE_BUTTON)
            if sprite := self._chart.sprite_of(level):
                canvas.sprite(sprite, x, y, self.LEVEL_WIDTH, stretch=self.STRETCH)
            canvas.text(self._chart.entry(level).name, x, y + 64, bold=True, align=CENTRE, room=SPACING - 10)
            won = self._standings.of(level).stars
            stars = self._chart.entry(level).goals
            for place, star in enumerate(stars):
                across = x + 22 * (place - (len(stars) - 1) / 2)
                canvas.sprite("star_won" if star in won else "star_missed", across, y + 86, 21)


def _fill_with_bands(canvas: Canvas, rect: Rect, colours: Sequence[theme.Paint]) -> None:
    for band in range(BANDS):
        stop, share = divmod(band / BANDS * (len(colours) - 1), 1)
        strip = Rect(rect.x, rect.y + rect.height * band / BANDS, rect.width, rect.height / BANDS + 1)
        canvas.fill(strip, theme.mixed(colours[int(stop)], colours[int(stop) + 1], share))
