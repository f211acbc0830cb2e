"""The Voyage's chart."""

from functools import cache

from PIL import Image

from game.engine.mode import Mode
from game.engine.worker import Worker
from game.island.levels.playing import run_of
from game.island.levels.voyage import Voyage
from game.island.scenery.thumbnail import thumbnail_of
from game.island.views.helicopter import draw_whole
from game.island.views.levels.homecoming import Homecoming
from game.modding.profile import Profile
from game.screens.chart import ChartPage, Entry
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.requests import Push
from game.ui.services import Ui


class VoyageChart(ChartPage):
    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        assert isinstance(mode, Voyage)
        super().__init__(ui, profile.library, mode.chart)
        self._mode = mode

    def entry(self, level: str) -> Entry:
        return _entry(self._mode, level)

    def picture(self, level: str, is_charted: bool) -> Image.Image:
        return thumbnail_of(run_of(self.entry(level).recipe.imported), is_charted=is_charted)

    def draw_traveller(self, canvas: Canvas, x: float, y: float, tilt: float) -> None:
        draw_whole(canvas, (x, y), 72, tilt, 0 if self.ui.still else self.ui.time * 11, theme.WHITE)

    def show_ending(self) -> None:
        self.ui.go(Push(Homecoming(self.ui, self)))


@cache
def _entry(mode: Voyage, place: str) -> Entry:
    recipe = mode.recipe_at(place)
    goals = ("Escape", mode.par_goal, "Save the castaway")
    level, stars = recipe.imported, dict(zip(mode.stars, goals, strict=True))
    return Entry(level.name, level.story, stars, recipe, mode.scoring(run_of(level).start))
