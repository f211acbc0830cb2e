"""`floodline bench expeditions`."""

from statistics import mean, median
from typing import Annotated

import typer

from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.island.expedition.mode import LAST_ISLAND
from systems.core.errors import check_range
from systems.core.geometry import GRIDS


def expeditions(
    count: Annotated[int, typer.Option(help="How many expeditions.")] = 100,
    depth: Annotated[int, typer.Option(help="How many islands of each.")] = 8,
    seed: Annotated[str, typer.Option(help="Names the set of expeditions.")] = "bench",
    players: Annotated[int, typer.Option(help="1, or 2 for a diver and an engineer.")] = 1,
) -> None:
    """Have the planner play expeditions, choosing at random. Exits with 1 if any island is not won."""
    from game.bench.expeditions import Met, played

    count, depth = check_range("count", count, 1, 1_000_000), check_range("depth", depth, 1, LAST_ISLAND)
    players = check_range("players", players, 1, 2)
    by_number: dict[int, list[Met]] = {}
    with progress_bar("Playing expeditions") as progress:
        for done in range(count):
            for met in played(f"{seed} {done}", depth, list(GRIDS)[done % len(GRIDS)], players):
                progress((done + met.number / depth) / count)
                by_number.setdefault(met.number, []).append(met)
                if not met.is_won:
                    print(f"Island {met.number} of '{seed} {done}' was not won.")
    print_table(
        ("island", "won", "tide", "eased", "steps a second", "of top speed", "with baggage", "s to make"),
        (
            (
                str(number),
                f"{sum(it.is_won for it in each)} / {len(each)}",
                f"{median(it.tide for it in each):.0f}%",
                f"{mean(it.is_eased for it in each):.0%}",
                f"{mean(it.least_speed for it in each):.2f}",
                f"{mean(it.least_speed / it.top_speed for it in each):.0%}",
                f"{mean(it.has_baggage for it in each):.0%}",
                f"{median(it.seconds_to_make for it in each):.2f}",
            )
            for number, each in by_number.items()
        ),
    )
    wins = [it.is_won for each in by_number.values() for it in each]
    print(f"{count:,} expeditions met {len(wins):,} islands; {wins.count(False):,} could not be won.")
    print("A speed is the least with which the planner finds a route, with its boons and baggage.")
    raise typer.Exit(not all(wins))
