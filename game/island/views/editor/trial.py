"""Playing the level that is being edited."""

from collections.abc import Callable

from components.core.start import Value
from game.engine.match import Match
from game.engine.run import Run
from game.engine.worker import Worker
from game.island.levels.mode import LevelMode
from game.island.levels.playing import Attempt, attempt
from game.island.views.levels.play import LevelPlay
from game.modding.profile import Profile
from game.storage.session import Session
from game.ui.menu import Row
from game.ui.requests import Close, Push
from game.ui.services import Ui


class Trial(LevelPlay):
    """It lies over the editor, and leaves no save or record."""

    ANOTHER = "Editor"

    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        worker: Worker,
        begin: Callable[[], Run],
        on_win: Callable[[Attempt], object] | None,
    ) -> None:
        """There is no `on_win` for a run that does not begin where the level does."""
        session = Session(Match(LevelMode(), begin()), profile.library)
        session.is_kept = False
        super().__init__(ui, profile, worker, session)
        self._begin, self._on_win = begin, on_win

    def on_finished(self) -> None:
        if self._on_win and self.run.status == "won":
            self._on_win(attempt(self.run, self.run.played))

    def on_command(self, key: str) -> None:
        """With two, Esc only pauses, as it lies beside a player's keys."""
        self.another() if key == "ESCAPE" and not self.seats.table else super().on_command(key)

    def standing_message(self, ahead: int) -> str:
        if self.shows_routes and not self.seats.table:
            return "Press Esc to go back to the editor"
        return super().standing_message(ahead)

    def another(self, **changes: Value) -> None:
        self.leave()

    def retry(self) -> None:
        self.ui.go(Close(self))
        self.ui.go(Push(Trial(self.ui, self.profile, self.worker, self._begin, self._on_win)))

    def next_rows(self) -> list[Row]:
        back = Row("Back to the editor", self.another, icon="icon_editor")
        return [back, self.retry_row(), *self.rewind_rows_if_stuck()[:1]]
