"""How the Ladder's chapters go for players who look a few moves ahead."""

from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from game.bench.board_bots import Grabber
from game.flood_it.hints import board_of
from game.flood_it.levels.ladder import Ladder

SIGHTS = (1, 2, 3, 4)


class ChapterScore(NamedTuple):
    title: str
    pars: list[int]
    over: dict[int, list[int]]  # by sight: the moves over par on each board

    def summed_up(self, sight: int) -> str:
        return f"+{mean(self.over[sight]):.1f} ({self.over[sight].count(0)})"


def measure() -> Iterator[ChapterScore]:
    ladder = Ladder()
    for chapter in ladder.chart.chapters:
        score = ChapterScore(chapter.title, [], {sight: [] for sight in SIGHTS})
        for place in chapter.levels:
            run = ladder.recipe_at(place).make().run
            assert run.par
            score.pars.append(run.par)
            for sight, over in score.over.items():
                over.append(Grabber(*board_of(run)).moves_taken(sight) - run.par)
        yield score
