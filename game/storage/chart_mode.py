"""A mode whose levels are those of a chart."""

from components.core.start import Start
from game.engine.loadout import ModCode
from game.engine.mode import Recipe
from game.storage.charts import Chart, charts
from game.storage.drawn_mode import DrawnMode
from game.storage.level_text import read_sheet


class ChartMode(DrawnMode):
    """A bundled one's id is its chart's folder."""

    trusted: tuple[ModCode, ...] = ()
    """The mods that its levels may use."""

    @property
    def chart(self) -> Chart:
        return charts()[self.id]

    def recipe_at(self, place: str) -> Recipe:
        level = read_sheet(self.chart.path_of(place), self.level_format.level_from, self.trusted)
        return self.recipe(level, place)

    def stars_at(self, place: str) -> tuple[str, ...]:
        return self.stars

    def place_of(self, start: Start) -> str:
        """Empty for a run of a level that is not on the chart as it now is."""
        return place if (place := str(start.origin.options["place"])) in self.chart.levels else ""

    def describe(self, start: Start) -> str:
        return f"{self.title.removeprefix('The ')} · {start.origin.options['name']}"

    def heading(self, start: Start) -> tuple[str, str]:
        name, chart = str(start.origin.options["name"]), self.chart
        if not (place := self.place_of(start)):
            return name, self.title
        chapter = chart.chapters[chart.chapter_of(place)]
        return name, f"{chapter.title} · {chart.levels.index(place) + 1} of {len(chart.levels)}"
