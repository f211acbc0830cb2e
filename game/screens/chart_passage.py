"""What playing a level of a chart adds: its stars, and the way on."""

import contextlib
from collections.abc import Collection

from game.screens.chart import ChartPage
from game.screens.ending import Star
from game.screens.play import PlayScreen
from game.screens.registry import screens_of
from game.screens.requests import Open
from game.storage.chart_mode import ChartMode
from game.storage.standings import Standing, Standings
from game.ui.menu import Row
from game.ui.requests import MainMenu, Push
from systems.core.errors import InputError


class Passage:
    def __init__(self, play: PlayScreen, way_home: str) -> None:
        """`way_home` labels the row that leads from the last level to the ending."""
        assert isinstance(play.match.mode, ChartMode)
        self._play, self._mode, self._way_home = play, play.match.mode, way_home
        self._chart, self.place = self._mode.chart, self._mode.place_of(play.run.start)
        self._offered = self._mode.stars_at(self.place) if self.place else self._mode.stars
        self._standings = Standings(play.profile.library, self._chart)

    @property
    def kept(self) -> tuple[str, ...]:
        """This level's stars, from any run."""
        return self._standings.of(self.place).stars

    def record(self, earned: Standing | None) -> None:
        if self.place and earned:
            self._standings.add(self.place, earned)

    def stars(self, earned: Standing) -> list[Star]:
        either = (*self.kept, *earned.stars)
        return [Star(star.title(), star in earned.stars, star in either) for star in self._offered]

    def praise_for(self, stars: Collection[str]) -> str:
        """If these are all that the level has."""
        are_all = all(star in stars for star in self._offered)
        return f"{'Both' if len(self._offered) == 2 else 'All three'} stars are yours." if are_all else ""

    def onward_rows(self) -> list[Row]:
        """After a win."""
        if self.place == self._chart.levels[-1]:
            return [Row(self._way_home, lambda: self.show_chart().show_ending(), icon="icon_home")]
        ends_a_chapter = any(self.place == it.levels[-1] for it in self._chart.chapters)
        onward = Row(
            f"Next {'chapter' if ends_a_chapter else self._mode.noun}", self._go_on, icon="icon_play"
        )
        return [onward] if self.place else []

    def round_rows(self) -> list[Row]:
        can_go_round = self.place and self._standings.can_go_round(self.place)
        round_it = Row(f"Go round this {self._mode.noun}", self._go_round, icon="icon_go_round")
        return [round_it] if can_go_round else []

    def show_chart(self, place: str = "") -> ChartPage:
        play = self._play
        page = screens_of(self._mode).setup(play.ui, play.profile, play.worker, self._mode)
        assert isinstance(page, ChartPage)
        page.chosen = place or self.place or page.chosen
        play.ui.go(MainMenu())
        play.ui.go(Push(page))
        return page

    def _go_on(self) -> None:
        """A new chapter is first seen on the chart, and so is a level with a mistake."""
        chart = self._chart
        following = chart.levels[chart.levels.index(self.place) + 1]
        if chart.chapter_of(following) == chart.chapter_of(self.place):
            with contextlib.suppress(InputError):
                self._play.ui.go(Open(self._mode.recipe_at(following)))
                return
        self.show_chart(following)

    def _go_round(self) -> None:
        self._standings.add(self.place, Standing())
        self._play.session.give_up()
        self._go_on()
