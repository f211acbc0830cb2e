"""Choosing an island, beside the ground that the choices would make."""

from game.engine.mode import Mode
from game.island.views.backdrop import HOME, IslandBackdrop, Outline
from game.modding.profile import Profile
from game.screens.setup import SetupPage
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui


class IslandSetup(SetupPage):
    START_HELP = "Drop a PNG, CSV or ESRI heightmap on the window to play your own island."

    def __init__(self, ui: Ui, profile: Profile, mode: Mode) -> None:
        super().__init__(ui, profile, mode)
        self._ground = IslandBackdrop(ui)

    def preview(self) -> None:
        recipe = self.recipe
        chosen = {name: recipe.options[name] for name in Outline._fields if name in recipe.options}
        self._ground.show(self.rules, HOME._replace(**chosen, seed=recipe.seed))

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        self._ground.draw(canvas, view)
