"""Playing the board that is being edited."""

from collections.abc import Callable, Sequence

from components.core.start import Value
from game.engine.match import Match
from game.engine.worker import Worker
from game.flood_it.game import colours_played
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.mode import BoardLevel
from game.flood_it.views.levels.play import BoardLevelPlay
from game.modding.profile import Profile
from game.storage.session import Session
from game.ui.menu import Row
from game.ui.requests import Close, Push
from game.ui.services import Ui


class BoardTrial(BoardLevelPlay):
    """It lies over the editor, and leaves no save or record."""

    ANOTHER = "Editor"

    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        worker: Worker,
        level: Blueprint,
        on_win: Callable[[Sequence[int]], object],
    ) -> None:
        mode = BoardLevel()
        session = Session(Match(mode, mode.make_at_once(mode.recipe(level))), profile.library)
        session.is_kept = False
        super().__init__(ui, profile, worker, session)
        self._tried, self._on_win = level, on_win

    def on_finished(self) -> None:
        if self.run.status == "won":
            self._on_win(colours_played(self.run))

    def on_command(self, key: str) -> None:
        self.another() if key == "ESCAPE" else super().on_command(key)

    def another(self, **changes: Value) -> None:
        self.leave()

    def retry(self) -> None:
        self.ui.go(Close(self))
        self.ui.go(Push(BoardTrial(self.ui, self.profile, self.worker, self._tried, self._on_win)))

    def next_rows(self) -> list[Row]:
        return [Row("Back to the editor", self.another, icon="icon_editor"), *self.rows_for_this_board()]
