"""Playing a board of the Ladder: its pearl, its stars, and the way on."""

from collections.abc import Callable

from components.core.events import Burst
from components.core.start import Value
from components.flood_it.painting import Absorbed
from game.engine.run import Run
from game.engine.words import counted
from game.engine.worker import Worker
from game.flood_it.levels.ladder import earned_in
from game.flood_it.levels.pearls import pearl_in
from game.flood_it.views.levels.pearl import draw_pearl
from game.flood_it.views.levels.play import BoardLevelPlay
from game.flood_it.views.tiles import TilesView
from game.modding.profile import Profile
from game.screens.chart_passage import Passage
from game.screens.ending import Report
from game.storage.session import Session
from game.storage.standings import Standing
from game.ui.canvas import Canvas
from game.ui.menu import Row
from game.ui.services import Ui
from systems.core.declarations import Card


class LadderPlay(BoardLevelPlay):
    ANOTHER = "Chart"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        self._passage = Passage(self, "Swim home")
        self._pearl = pearl_in(self.run.start)
        self._judged: tuple[object, bool] = (None, False)

    def show_events(self, events: list[object]) -> None:
        super().show_events(events)
        if self._pearl and self._has_pearl:
            cell = self._pearl.cell_in(self.run)
            if any(isinstance(event, Absorbed) and cell in event.cells for event in events):
                self.ui.audio.play("pickup")
                self.tiles.react(self.run, [Burst(cell)])

    def on_finished(self) -> None:
        self._passage.record(earned_in(self.match))

    def another(self, **changes: Value) -> None:
        self._passage.show_chart()

    def next_rows(self) -> list[Row]:
        chart = Row("Chart", self.another, cap=self.keymap.command_cap("N"), icon="icon_voyage")
        if self.run.status == "won":
            return [*self._passage.onward_rows(), *self.rows_for_this_board(), chart]
        rows = [row for row in self.rows_for_this_board() if row.act != self._play_on]  # that earns nothing
        return [*rows, *self._passage.round_rows(), chart]

    def medal_earned(self) -> str | None:
        """Stars take its place."""
        return None

    def reporter(self) -> Callable[[], Report]:
        plain, earned = super().reporter(), earned_in(self.match)
        if not earned:
            return plain
        stars, remark = self._passage.stars(earned), self._remark(earned)
        return lambda: plain()._replace(stars=stars, remark=remark)

    def cards(self) -> list[Card]:
        if not self._pearl:
            return super().cards()
        if self._has_pearl:
            state = "Yours" if self.run.status == "won" else "Yours if you win"
        else:
            left = self._pearl.by - self.run.score
            state = f"in {counted(left, 'move')}" if left > 0 else "Missed"
        return [Card("Pearl", state), *super().cards()]

    def draw_over_tiles(self, canvas: Canvas, tiles: TilesView, run: Run) -> None:
        draw_pearl(canvas, tiles, run)

    @property
    def _has_pearl(self) -> bool:
        if self._judged[0] != (played := self.run.played):
            self._judged = played, bool(self._pearl and self._pearl.is_taken_in(self.run))
        return self._judged[1]

    def _remark(self, earned: Standing) -> str:
        kept = {*self._passage.kept, *earned.stars}
        if praise := self._passage.praise_for(kept):
            return praise
        if "par" in kept:
            return "The pearl can have its own run."
        if (over := self.run.score - (self.run.par or 0)) > 0:
            return f"{self.match.mode.scoring(self.run.start).saving(over)} would make par."
        return "For par, do it with no hint or undo."
