"""Choosing a duel, beside the board that the choices would make."""

from game.engine.contest import Opponent
from game.engine.mode import Mode
from game.engine.run import Run
from game.engine.worker import Worker
from game.flood_it.duel.computer import SKILLS
from game.flood_it.duel.mode import has_unlike_corners
from game.flood_it.duel.seats import opponent_in, seating_for
from game.flood_it.views.duel.board import two_waters
from game.flood_it.views.duel.opponent import OpponentRows
from game.flood_it.views.tiles import TilesView
from game.modding.profile import Profile
from game.screens.making import Making
from game.screens.setup import SetupPage
from game.storage.opponents import latest_opponent
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.rect import Rect
from game.ui.services import Ui

FIRST_OPPONENT = Opponent(1, "easy")


class DuelSetup(SetupPage):
    START_HELP = "Pour in turn: any colour but your own and the other's. More tiles wins."

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, mode: Mode) -> None:
        super().__init__(ui, profile, worker, mode)
        self._tiles, self._making = TilesView(ui, two_waters), Making(worker)
        self._board: Run | None = None
        self._choice = OpponentRows(self._choose)
        if mode.id not in profile.seatings:
            self._choose(latest_opponent(mode, profile.library, SKILLS, FIRST_OPPONENT))

    def option_rows(self) -> list[Row]:
        opponent = opponent_in(self._profile.seatings[self.mode.id])
        return [*self._choice.showing(opponent), *super().option_rows()]

    def preview(self) -> None:
        self._making.cancel()
        if not has_unlike_corners(self.recipe.options):
            self._making.begin(self.recipe, lambda run: setattr(self, "_board", run))
        else:
            self.put("height", int(self.value("height")) + 1)
            self.ui.toasts.add("Hexagons need an even height, so that the corners are alike")

    def draw_view(self, canvas: Canvas, view: Rect) -> None:
        if self._board:
            self._tiles.draw(canvas, view, self._board)
        self._making.draw(canvas, view)

    def on_close(self) -> None:
        self._making.cancel()

    def _choose(self, opponent: Opponent | None) -> None:
        self._profile.seatings[self.mode.id] = seating_for(opponent)
