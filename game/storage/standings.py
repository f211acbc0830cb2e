"""How the player stands with each level of a chart, and so which levels are open."""

from dataclasses import dataclass

from game.engine.match import Match
from game.storage.charts import Chart
from game.storage.library import Library
from game.storage.progress_files import ProgressFile

FORMAT = "floodline-standing"


@dataclass(frozen=True)
class Standing:
    """Having one at all means that the level has been won or gone round."""

    stars: tuple[str, ...] = ()
    best: int | None = None  # the lowest score with no help

    def joined(self, other: "Standing") -> "Standing":
        scores = [it.best for it in (self, other) if it.best is not None]
        return Standing(tuple(sorted({*self.stars, *other.stars})), min(scores, default=None))


def standing_after(match: Match, stars: tuple[str, ...], has_extra: bool) -> Standing | None:
    """The stars are for a win, for par, and for the level's own extra. None unless it was won.

    A hint shows par's way, so a run that had help cannot earn that star.
    """
    run = match.run
    if run.status != "won":
        return None
    is_par = not match.assisted and run.par is not None and run.score <= run.par
    earned = (star for star, is_earned in zip(stars, (True, is_par, has_extra), strict=True) if is_earned)
    return Standing(tuple(earned), None if match.assisted else run.score)


class Standings:
    def __init__(self, library: Library, chart: Chart) -> None:
        self.chart, self._library = chart, library
        found = {level: self._file(level).read(library) for level in chart.levels}
        self._known = {level: standing for level, standing in found.items() if standing}

    @property
    def stars(self) -> int:
        return sum(len(standing.stars) for standing in self._known.values())

    @property
    def furthest(self) -> str:
        """The last level that is open. All before it are, so a lost file never bars the way."""
        levels = self.chart.levels
        return levels[min(max(map(levels.index, self._known), default=-1) + 1, len(levels) - 1)]

    @property
    def is_finished(self) -> bool:
        return bool(self.of(self.chart.levels[-1]).stars)

    def of(self, level: str) -> Standing:
        return self._known.get(level, Standing())

    def is_open(self, level: str) -> bool:
        return self.chart.levels.index(level) <= self.chart.levels.index(self.furthest)

    def can_go_round(self, level: str) -> bool:
        """The last must be won."""
        return level == self.furthest != self.chart.levels[-1]

    def add(self, level: str, standing: Standing) -> None:
        """Nothing that has been earned is ever taken away. With no stars, it goes round the level."""
        self._known[level] = self.of(level).joined(standing)
        self._file(level).write(self._library, standing)

    def _file(self, level: str) -> ProgressFile[Standing]:
        return ProgressFile(f"{self.chart.id}/{level}", FORMAT, Standing, Standing.joined)
