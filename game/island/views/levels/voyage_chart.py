"""A chart of islands: a Voyage's, or a pack's."""

from PIL import Image

from game.engine.loadout import Loadout
from game.engine.mode import Recipe
from game.engine.scoring import TIME, Scoring
from game.island.game import ISLAND
from game.island.levels.playing import run_of
from game.island.scenery.thumbnail import thumbnail_of
from game.island.views.helicopter import draw_whole
from game.island.views.levels.homecoming import Homecoming
from game.screens.chart import ChartPage, Entry
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.requests import Push


class VoyageChart(ChartPage):
    def entry_for(self, recipe: Recipe) -> Entry:
        level = recipe.imported
        is_timed = Loadout(ISLAND, level.all_features).is_timed
        par = "Par time, with no help" if is_timed else "Par, with no hint or rewind"
        goals = dict(zip(self.mode.stars, ("Escape", par, "Save the castaway"), strict=True))
        return Entry(
            level.name, level.story, goals, recipe, TIME if is_timed else Scoring(self.mode.score_unit)
        )

    def picture(self, recipe: Recipe, is_charted: bool) -> Image.Image:
        return thumbnail_of(run_of(recipe.imported), is_charted=is_charted)

    def draw_traveller(self, canvas: Canvas, x: float, y: float, tilt: float) -> None:
        draw_whole(canvas, (x, y), 72, tilt, 0 if self.ui.still else self.ui.time * 11, theme.WHITE)

    def show_ending(self) -> None:
        self.ui.go(Push(Homecoming(self.ui, self)))
