"""Playing the level that is being edited."""

from collections.abc import Callable

from game.engine.loadout import ModCode
from game.engine.match import Match
from game.engine.run import Run
from game.engine.worker import Worker
from game.island.levels.mode import LevelMode
from game.island.levels.playing import Attempt, attempt
from game.island.views.levels.play import LevelPlay
from game.modding.profile import Profile
from game.screens.editor.trial import TrialScreen
from game.ui.menu import Row
from game.ui.services import Ui


class Trial(TrialScreen, LevelPlay):
    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        worker: Worker,
        mods: tuple[ModCode, ...],
        begin: Callable[[], Run],
        on_win: Callable[[Attempt], object] | None,
    ) -> None:
        """There is no `on_win` for a run that does not begin where the level does."""
        super().__init__(ui, profile, worker, Match(LevelMode(), begin(), mods))
        self._begin, self._on_win = begin, on_win

    def on_finished(self) -> None:
        if self._on_win and self.run.status == "won":
            self._on_win(attempt(self.run, self.run.played))

    def standing_message(self, ahead: int) -> str:
        if self.shows_routes and not self.seats.table:
            return "Press Esc to go back to the editor"
        return super().standing_message(ahead)

    def afresh(self) -> "Trial":
        return Trial(self.ui, self.profile, self.worker, self.match.mods, self._begin, self._on_win)

    def next_rows(self) -> list[Row]:
        return [self.editor_row(), self.retry_row(), *self.rewind_rows_if_stuck()[:1]]
