"""Choosing an island, beside the ground that the choices would make."""

from functools import partial

from components.core.start import Start
from game.engine.mode import Mode, Recipe
from game.engine.run import Run
from game.engine.worker import Job, Worker
from game.island.planner.forecast import Forecast
from game.island.views.backdrop import HOME, IslandBackdrop, Outline
from game.island.wild.kinds import KINDS
from game.modding.profile import Profile
from game.screens.setup import SetupPage
from game.storage.log import log_failure
from game.ui import widgets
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
        self._making: Job[tuple[Start, Forecast]] | None = None

    def option_rows(self) -> list[Row]:
        rows = super().option_rows()
        if "kind" in self.mode.options:
            rows[0].help = KINDS[str(self.value("kind"))].about
        return rows

    def preview(self) -> None:
        self.on_close()
        recipe = self._profile.modded(self.recipe)
        self._making = self.worker.submit(recipe.make_start, partial(self._show, recipe), self._fail)

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        """Until the new island is made, the old one must not pass for it."""
        super().draw_view(canvas, view)
        if self._making:
            widgets.banner(canvas, f"{self.mode.making}…", view, view.y + 54)
            canvas.flush("making")

    def on_close(self) -> None:
        if self._making:
            self._making.cancel()

    def _show(self, recipe: Recipe, made: tuple[Start, Forecast]) -> None:
        """The rules depend on the options, as on the number of players."""
        self._making, self.rules = None, recipe.loadout.rulebook()
        self.ui.canvas.textures.use_sprites_of(self.rules)
        self._ground.show_island(Run(self.rules, made[0]))

    def _fail(self, error: Exception) -> None:
        self._making = None
        log_failure(error)
