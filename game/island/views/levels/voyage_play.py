"""Playing an island of the Voyage: its stars, and the way on."""

from collections.abc import Callable

from components.core.start import Value
from game.engine.worker import Worker
from game.island.levels.voyage import earned_in
from game.island.views.levels.play import LevelPlay
from game.modding.profile import Profile
from game.screens.chart_passage import Passage
from game.screens.ending import Report
from game.storage.session import Session
from game.storage.standings import Standing
from game.ui.menu import Row
from game.ui.services import Ui


class VoyagePlay(LevelPlay):
    ANOTHER = "Sea chart"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        self._passage = Passage(self, "Fly home")

    def on_finished(self) -> None:
        self._passage.record(earned_in(self.match))

    def another(self, **changes: Value) -> None:
        self._passage.show_chart()

    def next_rows(self) -> list[Row]:
        chart = Row("Sea chart", self.another, icon="icon_voyage")
        if self.run.status == "won":
            return [*self._passage.onward_rows(), self.retry_row(), chart]
        return [self.retry_row(), *self.rewind_rows_if_stuck()[:1], *self._passage.round_rows(), chart]

    def verdict(self) -> tuple[str, str]:
        """It is the castaway who is rescued here."""
        title, on_loss = super().verdict()
        return "Escaped!" if self.run.status == "won" else title, on_loss

    def reporter(self) -> Callable[[], Report]:
        plain, earned = super().reporter(), earned_in(self.match)
        if not earned:
            return plain
        kept, stars = self._passage.kept, self._passage.stars(earned)
        return lambda: plain()._replace(stars=stars, remark=self._remark(earned, kept))

    def _remark(self, earned: Standing, kept: tuple[str, ...]) -> str:
        over, scoring = self.run.score - (self.run.par or 0), self.match.mode.scoring(self.run.start)
        if "par" in earned.stars:
            return "You beat par!" if over < 0 else f"Not a {scoring.unit} wasted."
        if praise := self._passage.praise_for(kept):
            return praise
        if "par" not in kept and self.seats.stand_in and self.seats.stand_in.assists:
            return "The computer's help forfeits par."
        if "castaway" in earned.stars:
            return "Par can have a run of its own."
        if "par" in kept:
            return "Only the castaway is left."
        return (
            "A hint or a rewind forfeits par."
            if self.match.assisted
            else f"{scoring.saving(over)} would make par."
        )
