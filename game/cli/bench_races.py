"""`floodline bench races`."""

import time
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.engine.match import Match
from game.engine.mode import Recipe
from game.island.race.mode import RaceMode
from game.island.race.styles import STYLES
from systems.core.errors import check_range
from systems.core.geometry import GRIDS

if TYPE_CHECKING:
    from game.bench.races import Raced

HEADINGS = (
    "equals",
    "races",
    "first seat",
    "second seat",
    "drawn",
    "median s",
    "rerouted",
    "delayed",
    "on that leg",
)


def races(
    count: Annotated[int, typer.Option(help="How many islands.")] = 400,
    seed: Annotated[str, typer.Option(help="Names the set of islands.")] = "bench",
    same_pace: Annotated[
        bool, typer.Option("--same-pace", help="Give every level the hard one's pace and reactions.")
    ] = False,
) -> None:
    """On each island, race two equal computers, and then two that are a level apart."""
    from game.bench.races import raced

    count, levels, grids = check_range("count", count, 6, 1_000_000), list(STYLES), list(GRIDS)
    steps, seconds_to_make = list(pairwise(levels)), 0.0
    equal: dict[str, list[Raced]] = {level: [] for level in levels}
    unequal: dict[tuple[str, str], list[bool]] = {step: [] for step in steps}
    with progress_bar("Racing") as progress:
        for number in range(count):
            began = time.process_time()
            island = Match.begin(Recipe(RaceMode(), {"grid": grids[number % 2]}, f"{seed} {number}"))
            seconds_to_make += time.process_time() - began
            level = levels[number % len(levels)]
            equal[level].append(raced(island, (level, level), same_pace))
            step, seat = steps[number // 2 % len(steps)], number // 4 % 2  # of the better
            seats = step if seat else (step[1], step[0])
            unequal[step].append(raced(island, seats, same_pace).winner == seat)
            progress((number + 1) / count)
    rows = {**equal, "all": [race for each in equal.values() for race in each]}
    print_table(
        HEADINGS,
        ((level, *_figures(each)) for level, each in rows.items()),
    )
    for (worse, better), wins in unequal.items():
        print(f"{better.title()} beats {worse} in {sum(wins)} of {len(wins)} races: {_share(wins)}.")
    print(f"An island takes {seconds_to_make / count:.2f} s to make, as a mean.")
    print("Rerouted: a tool changed the length of the other's quickest way to its chosen piece and home.")
    print("Delayed: it made that longer. On that leg: it changed the way to the very next of those.")


def _figures(races: Sequence["Raced"]) -> list[str]:
    return [
        str(len(races)),
        *(_share([race.winner == winner for race in races]) for winner in (0, 1, None)),
        f"{median(race.seconds for race in races):.0f}",
        _share([any(it.in_all for it in race.detours) for race in races]),
        _share([any(it.in_all > 0 for it in race.detours) for race in races]),
        _share([any(it.to_goal for it in race.detours) for race in races]),
    ]


def _share(cases: Sequence[bool]) -> str:
    return f"{sum(cases) / len(cases):.1%}"
