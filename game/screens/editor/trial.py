"""What playing a level from inside its editor is like, in any game."""

from components.core.start import Value
from game.engine.match import Match
from game.engine.worker import Worker
from game.modding.profile import Profile
from game.screens.play import PlayScreen
from game.storage.session import Session
from game.ui.menu import Row
from game.ui.requests import Close, Push
from game.ui.services import Ui


class TrialScreen(PlayScreen):
    """It lies over the editor, and leaves no save or record. Name it before the game's own play screen."""

    ANOTHER = "Editor"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, match: Match) -> None:
        session = Session(match, profile.library)
        session.is_kept = False
        super().__init__(ui, profile, worker, session)

    def afresh(self) -> "TrialScreen":
        raise NotImplementedError

    def on_command(self, key: str) -> None:
        """With two, Esc only pauses, as it lies beside a player's keys."""
        if key == "ESCAPE" and not self.seats.table:
            self.another()
        else:
            super().on_command(key)

    def another(self, **changes: Value) -> None:
        self.leave()

    def retry(self) -> None:
        self.ui.go(Close(self))
        self.ui.go(Push(self.afresh()))

    def editor_row(self) -> Row:
        return Row("Back to the editor", self.another, icon="icon_editor")
