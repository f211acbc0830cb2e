"""A chart of boards: the Ladder's, or a pack's."""

from PIL import Image

from game.engine.mode import Recipe
from game.engine.scoring import Scoring
from game.flood_it.levels.pearls import pearls
from game.flood_it.views.levels.source import Source
from game.flood_it.views.levels.thumbnail import silhouette_of, thumbnail_of
from game.screens.chart import ChartPage, Entry
from game.ui.canvas import Canvas
from game.ui.requests import Push


class LadderChart(ChartPage):
    def entry_for(self, recipe: Recipe) -> Entry:
        level = recipe.imported
        par = f"Par {len(level.solution)}" if level.solution else "Par"
        goals = {"flood": "Flood it within the limit", "par": f"{par}, with no hint or undo"}
        if "pearl" in self.mode.stars:
            goals["pearl"] = f"Reach the pearl in {pearls()[recipe.options['place']].by} moves"
        return Entry(level.name, level.story, goals, recipe, Scoring(self.mode.score_unit))

    def picture(self, recipe: Recipe, is_charted: bool) -> Image.Image:
        board = recipe.imported
        return (
            thumbnail_of(board, self.ui.palette, self.ui.canvas.textures)
            if is_charted
            else silhouette_of(board)
        )

    def draw_traveller(self, canvas: Canvas, x: float, y: float, tilt: float) -> None:
        canvas.sprite("salmon", x, y + 4, 62, angle=tilt - 12)

    def show_ending(self) -> None:
        self.ui.go(Push(Source(self.ui, self)))
