"""Choosing an island, beside the ground that the choices would make."""

from game.engine.mode import Mode
from game.engine.run import Run
from game.engine.worker import Worker
from game.island.views.backdrop import HOME, IslandBackdrop, Outline
from game.island.wild.kinds import KINDS
from game.modding.profile import Profile
from game.screens.making import Making
from game.screens.setup import SetupPage
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui


class IslandSetup(SetupPage):
    START_HELP = "Drop a heightmap or a drawing on the window to play your own island."

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui, profile, worker, mode)
        self._ground = IslandBackdrop(ui)

    def preview(self) -> None:
        recipe = self.recipe
        chosen = {name: recipe.options[name] for name in Outline._fields if name in recipe.options}
        self._ground.show(self.rules, HOME._replace(**chosen, seed=recipe.seed))

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        self._ground.draw(canvas, view)


class WildSetup(IslandSetup):
    WIDTH = 520
    START_HELP = "The clock waits for your first step, so take your time over the map."

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui, profile, worker, mode)
        self._making = Making(worker)

    def option_rows(self) -> list[Row]:
        rows = super().option_rows()
        if "kind" in self.mode.open_options:
            rows[0].help = KINDS[str(self.value("kind"))].about
        return rows

    def preview(self) -> None:
        self._making.begin(self._profile.modded(self.recipe), self._show)

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        super().draw_view(canvas, view)
        self._making.draw(canvas, view)

    def on_close(self) -> None:
        self._making.cancel()

    def _show(self, run: Run) -> None:
        """The rules depend on the options, as on the number of players."""
        self.rules = run.rules
        self.ui.canvas.textures.use_sprites_of(self.rules)
        self._ground.show_island(run)
