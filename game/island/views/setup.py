"""Choosing an island, beside the ground that the choices would make."""

from components.island.rescue import HELICOPTER
from game.engine.mode import Mode
from game.island.views.backdrop import HOME, IslandBackdrop, Outline
from game.island.wild.generation import DRAFTS, drafts
from game.island.wild.kinds import KINDS
from game.modding.profile import Profile
from game.screens.setup import SetupPage
from game.ui.canvas import Canvas
from game.ui.menu import Row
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


class WildSetup(SetupPage):
    def __init__(self, ui: Ui, profile: Profile, mode: Mode) -> None:
        super().__init__(ui, profile, mode)
        self._ground = IslandBackdrop(ui)

    def option_rows(self) -> list[Row]:
        kind, *others = super().option_rows()
        kind.help = KINDS[str(self.value("kind"))].about
        return [kind, *others]

    def preview(self) -> None:
        """The seed's first draft, which is quick to make. The island itself may be a later one."""
        _, draft = next(drafts(self.recipe, range(DRAFTS)))
        helicopter = next(thing.cell for thing in draft.things if thing.kind == HELICOPTER)
        self._ground.show_ground(draft.geometry, draft.heights, helicopter, draft.first_level)

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        self._ground.draw(canvas, view)
