"""Playing the board that is being edited."""

from collections.abc import Callable, Sequence

from game.engine.match import Match
from game.engine.worker import Worker
from game.flood_it.game import colours_played
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.mode import BoardLevel
from game.flood_it.views.levels.play import BoardLevelPlay
from game.modding.profile import Profile
from game.screens.editor.trial import TrialScreen
from game.ui.menu import Row
from game.ui.services import Ui


class BoardTrial(TrialScreen, BoardLevelPlay):
    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        worker: Worker,
        level: Blueprint,
        on_win: Callable[[Sequence[int]], object],
    ) -> None:
        mode = BoardLevel()
        super().__init__(ui, profile, worker, Match(mode, mode.make_at_once(mode.recipe(level)), level.mods))
        self._tried, self._on_win = level, on_win

    def on_finished(self) -> None:
        if self.run.status == "won":
            self._on_win(colours_played(self.run))

    def afresh(self) -> "BoardTrial":
        return BoardTrial(self.ui, self.profile, self.worker, self._tried, self._on_win)

    def next_rows(self) -> list[Row]:
        return [self.editor_row(), *self.rows_for_this_board()]
