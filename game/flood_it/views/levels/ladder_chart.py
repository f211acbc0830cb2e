"""The Ladder's chart."""

from functools import cache

from PIL import Image

from game.engine.mode import Mode
from game.engine.scoring import Scoring
from game.engine.worker import Worker
from game.flood_it.levels.ladder import Ladder
from game.flood_it.levels.pearls import pearls
from game.flood_it.views.levels.source import Source
from game.flood_it.views.levels.thumbnail import silhouette_of, thumbnail_of
from game.modding.profile import Profile
from game.screens.chart import ChartPage, Entry
from game.ui.canvas import Canvas
from game.ui.requests import Push
from game.ui.services import Ui


class LadderChart(ChartPage):
    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui, profile.library, Ladder().chart)

    def entry(self, level: str) -> Entry:
        return _entry(level)

    def picture(self, level: str, is_charted: bool) -> Image.Image:
        board = self.entry(level).recipe.imported
        return (
            thumbnail_of(board, self.ui.palette, self.ui.canvas.textures)
            if is_charted
            else silhouette_of(board)
        )

    def draw_traveller(self, canvas: Canvas, x: float, y: float, tilt: float) -> None:
        canvas.sprite("salmon", x, y + 4, 62, angle=tilt - 12)

    def show_ending(self) -> None:
        self.ui.go(Push(Source(self.ui, self)))


@cache
def _entry(place: str) -> Entry:
    recipe = Ladder().recipe_at(place)
    level = recipe.imported
    goals = (
        "Flood it within the limit",
        f"Par {len(level.solution)}, with no hint or undo",
        f"Reach the pearl in {pearls()[place].by} moves",
    )
    stars = dict(zip(Ladder.stars, goals, strict=True))
    return Entry(level.name, level.story, stars, recipe, Scoring(Ladder.score_unit))
