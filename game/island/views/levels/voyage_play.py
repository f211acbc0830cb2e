"""Playing an island of the Voyage: its stars, and the way on."""

from collections.abc import Callable

from components.core.start import Value
from game.engine.worker import Worker
from game.island.levels.voyage import STARS, Voyage, earned_in
from game.island.views.levels.play import LevelPlay
from game.island.views.levels.voyage_chart import VoyageChart
from game.modding.profile import Profile
from game.screens.ending import Report, Star
from game.screens.requests import Open
from game.storage.session import Session
from game.storage.standings import Standing, Standings
from game.ui.menu import Row
from game.ui.requests import MainMenu, Push
from game.ui.services import Ui


class VoyagePlay(LevelPlay):
    ANOTHER = "Sea chart"

    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session) -> None:
        super().__init__(ui, profile, worker, session)
        assert isinstance(self.match.mode, Voyage)
        self._voyage = self.match.mode
        self._place = self._voyage.place_of(self.run.start)
        self._standings = Standings(profile.library, self._voyage.chart)

    def on_finished(self) -> None:
        if self._place and (earned := earned_in(self.match)):
            self._standings.add(self._place, earned)

    def another(self, **changes: Value) -> None:
        self._show_chart(self._place)

    def next_rows(self) -> list[Row]:
        chart = Row("Sea chart", self.another, icon="icon_voyage")
        if self.run.status == "won":
            return [*self._onward_rows(), self.retry_row(), chart]
        can_go_round = self._place and self._standings.can_go_round(self._place)
        round_it = Row("Go round this island", self._go_round, icon="icon_go_round")
        return [
            self.retry_row(),
            *self.rewind_rows_if_stuck()[:1],
            *([round_it] if can_go_round else []),
            chart,
        ]

    def verdict(self) -> tuple[str, str]:
        """It is the castaway who is rescued here."""
        title, on_loss = super().verdict()
        return "Escaped!" if self.run.status == "won" else title, on_loss

    def reporter(self) -> Callable[[], Report]:
        plain, earned = super().reporter(), earned_in(self.match)
        if not earned:
            return plain
        kept = self._standings.of(self._place).stars
        stars = [Star(star.title(), star in earned.stars, star in (*kept, *earned.stars)) for star in STARS]
        return lambda: plain()._replace(stars=stars, remark=self._remark(earned, kept))

    def _remark(self, earned: Standing, kept: tuple[str, ...]) -> str:
        over, scoring = self.run.score - (self.run.par or 0), self._voyage.scoring(self.run.start)
        if "par" in earned.stars:
            return "You beat par!" if over < 0 else f"Not a {scoring.unit} wasted."
        if len(kept) == len(STARS):
            return "All three stars are yours."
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

    def _onward_rows(self) -> list[Row]:
        levels = self._voyage.chart.levels
        if self._place == levels[-1]:
            return [Row("Fly home", lambda: self._show_chart(self._place).show_ending(), icon="icon_home")]
        ends_a_chapter = any(self._place == it.levels[-1] for it in self._voyage.chart.chapters)
        onward = Row("Next chapter" if ends_a_chapter else "Next island", self._sail_on, icon="icon_play")
        return [onward] if self._place else []

    def _sail_on(self) -> None:
        """A new chapter is first seen on the chart."""
        chart = self._voyage.chart
        following = chart.levels[chart.levels.index(self._place) + 1]
        if chart.chapter_of(following) == chart.chapter_of(self._place):
            self.ui.go(Open(self._voyage.recipe_at(following)))
        else:
            self._show_chart(following)

    def _go_round(self) -> None:
        self._standings.add(self._place, Standing())
        self.session.give_up()
        self._sail_on()

    def _show_chart(self, place: str) -> VoyageChart:
        chart = VoyageChart(self.ui, self.profile, self.worker, self._voyage, place)
        self.ui.go(MainMenu())
        self.ui.go(Push(chart))
        return chart
