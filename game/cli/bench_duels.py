"""`floodline bench duels`."""

from statistics import median
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.engine.match import Match
from game.engine.mode import Recipe
from game.flood_it.duel.computer import SKILLS
from game.flood_it.duel.mode import SIDE, DuelMode
from game.flood_it.options import board_sides
from systems.core.errors import check_range

if TYPE_CHECKING:
    from game.bench.duels import Duelled

HEADINGS = ("first", "second", "duels", "first wins", "second wins", "drawn", "median moves", "slowest s")


def duels(
    count: Annotated[int, typer.Option(help="How many boards.")] = 1000,
    size: Annotated[str, typer.Option(metavar="N|WxH", help="Their size.")] = "14",
    colours: Annotated[int, typer.Option("--colors", "--colours", help="Their colours.")] = 6,
    grid: Annotated[str, typer.Option(help="One of square, hex.")] = "square",
    seed: Annotated[str, typer.Option(help="Names the set of boards.")] = "bench",
) -> None:
    """On each board, play equal computers at every level, and then two of the unequal pairs in rotation."""
    from game.bench.duels import GRABBER, duelled

    unequal = (("hard", GRABBER), ("normal", "easy"), ("hard", "normal"), (GRABBER, "easy"))
    rotation = [[pair[::way] for pair in unequal[first : first + 2]] for first in (0, 2) for way in (1, -1)]
    count = check_range("count", count, len(rotation), 1_000_000)
    options = {**board_sides(size, SIDE), "colours": colours, "grid": grid}
    equal = [(level, level) for level in SKILLS]
    played: dict[tuple[str, ...], list[Duelled]] = {
        pair: [] for pair in (*equal, *(pair[::way] for pair in unequal for way in (1, -1)))
    }
    with progress_bar("Duelling") as progress:
        for number in range(count):
            board = Match.begin(Recipe(DuelMode(), options, f"{seed} {number}"))
            for pair in (*equal, *rotation[number % len(rotation)]):
                played[pair].append(duelled(board, pair))
            progress((number + 1) / count)
    print_table(HEADINGS, ((*pair, *_figures(each)) for pair, each in played.items()))
    print("The grabber takes the biggest capture. Slowest: a computer's longest answer, in processor time.")


def _figures(duels: list["Duelled"]) -> list[str]:
    return [
        str(len(duels)),
        *(f"{sum(it.winner == winner for it in duels) / len(duels):.1%}" for winner in (0, 1, None)),
        f"{median(it.moves for it in duels):.0f}",
        f"{max(it.slowest for it in duels):.3f}",
    ]
