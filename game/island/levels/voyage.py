"""The Voyages: the bundled levels in their order, and the stars that a run of one earns."""

from typing import ClassVar

from components.core.start import Start
from game.engine.match import Match
from game.engine.mode import Prominence, Recipe
from game.island.levels.blueprint import level_features
from game.island.levels.mode import LevelMode
from game.island.levels.playing import has_everyone
from game.island.levels.reading import read_level
from game.storage.charts import Chart, charts
from game.storage.standings import Standing

STARS = ("escape", "par", "castaway")
"""Stored in the player's progress."""
PERILS = tuple(feature for feature in level_features().values() if feature.startswith("peril:"))
"""Each level switches on what it needs. The mode names these so that How to play tells of them."""


class Voyage(LevelMode):
    id = "voyage"
    title = "The Voyage"
    about = "Thirty islands lie between you and home. The first ones teach the game."
    screens = "game.island.views.levels.screens:SCREENS"
    own_features = PERILS
    on_title: ClassVar[Prominence] = "main"
    par_goal: ClassVar[str] = "Par, with no hint or rewind"

    @property
    def chart(self) -> Chart:
        return charts()[self.id]

    def recipe_at(self, place: str) -> Recipe:
        return self.recipe(read_level(self.chart.path_of(place)), place)

    def place_of(self, start: Start) -> str:
        """Empty for a run of an island that is not on this release's chart."""
        return place if (place := str(start.origin.options["place"])) in self.chart.levels else ""

    def from_text(self, text: str) -> Recipe | None:
        """Only the chart's own islands earn its stars."""
        return None

    def describe(self, start: Start) -> str:
        return f"{self.title.removeprefix('The ')} · {super().describe(start)}"

    def heading(self, start: Start) -> tuple[str, str]:
        name, chart = str(start.origin.options["name"]), self.chart
        if not (place := self.place_of(start)):
            return name, self.title
        chapter = chart.chapters[chart.chapter_of(place)]
        return name, f"{chapter.title} · {chart.levels.index(place) + 1} of {len(chart.levels)}"


class VoyageForTwo(Voyage):
    id = "voyage_for_two"
    own_features = LevelMode.own_features
    title = "Voyage for Two"
    about = "Fourteen islands that neither of you can leave alone. Bring a friend, or the computer."
    screens = "game.island.views.levels.screens:SCREENS_FOR_TWO"
    on_title = "card"
    par_goal = "Par time, with no help"


def earned_in(match: Match) -> Standing | None:
    """None unless it was won. A hint shows par's route, so a run that had help cannot earn that star."""
    run = match.run
    if run.status != "won":
        return None
    is_par = not match.assisted and run.par is not None and run.score <= run.par
    stars = (
        star for star, is_earned in zip(STARS, (True, is_par, has_everyone(run)), strict=True) if is_earned
    )
    return Standing(tuple(stars), None if match.assisted else run.score)
