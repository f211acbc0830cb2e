"""`floodline bench islands`."""

from statistics import mean, median
from typing import Annotated

import typer

from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.island.wild.kinds import KINDS
from systems.core.errors import check_choice, check_range
from systems.core.geometry import GRIDS

CLASSIC_ISLANDS_A_SEED = 5
PARTS = ("all", "classic", "wild", *KINDS)


def islands(
    count: Annotated[
        int, typer.Option(help="How many Classic islands. Each wild kind gets a fifth as many seeds.")
    ] = 1000,
    size: Annotated[int, typer.Option(help="The Classic islands' size.")] = 64,
    seed: Annotated[str, typer.Option(help="Names the set of islands.")] = "bench",
    basic: Annotated[bool, typer.Option("--basic", help="Only one player on squares.")] = False,
    only: Annotated[str, typer.Option(help=f"One of {', '.join(PARTS)}.")] = "all",
) -> None:
    """Make islands of every kind and win each by its planned routes. Exits with 1 if any is lost."""
    only, count = check_choice("only", only.lower(), PARTS), check_range("count", count, 1, 1_000_000)
    kinds, seeds = [kind for kind in KINDS if only in ("all", "wild", kind)], count // CLASSIC_ISLANDS_A_SEED
    lost = _classic(count, size, seed, basic) if only in ("all", "classic") else 0
    if kinds and (seeds or only != "all"):
        lost += _wild(kinds, max(seeds, 1), seed, basic)
    raise typer.Exit(lost > 0)


def _classic(count: int, size: int, seed: str, basic: bool) -> int:
    from game.bench.islands import measure

    with progress_bar("Playing islands") as progress:
        tallies = measure(size, count, seed, basic, progress)
    print_table(
        (
            "grid, players, shape, difficulty",
            "won by plan",
            "won by bot",
            "s to make",
            "slowest",
            "× real time",
        ),
        (
            (
                " ".join(map(str, kind)),
                f"{tally.won} / {tally.islands}",
                f"{tally.bot_won / tally.islands:.0%}",
                f"{median(tally.seconds_to_make):.2f}",
                f"{max(tally.seconds_to_make):.2f}",
                f"{tally.times_real_time:.0f}",
            )
            for kind, tally in tallies.items()
        ),
    )
    won = sum(tally.won for tally in tallies.values())
    print(f"{won:,} of {count:,} islands were won, both at top speed and at the difficulty's speed.")
    return count - won


def _wild(kinds: list[str], seeds: int, seed: str, basic: bool) -> int:
    from game.bench.wild import measure

    with progress_bar("Playing wild islands") as progress:
        found = measure(kinds, seeds, seed, ["square"] if basic else list(GRIDS), progress)
    print_table(
        (
            "wild kind",
            "won",
            "best run",
            "of clock",
            "land gone",
            "needs gear",
            "nearest bot",
            "with gear",
            "soonest bot",
            "s to make",
            "slowest",
            "s to hint",
        ),
        (
            (
                " ".join(name),
                f"{sum(it.is_won for it in each)} / {len(each)}",
                f"{median(it.best_seconds for it in each):.1f} s",
                f"{median(it.share_of_clock for it in each):.0%}",
                f"{median(it.land_gone for it in each):.0%}",
                f"{mean(it.needs_gear for it in each):.0%}",
                f"{mean(it.walker_wins for it in each):.0%}",
                _at_each_pace([it.nearest_wins for it in each]),
                _at_each_pace([it.soonest_wins for it in each]),
                f"{median(it.seconds_to_make for it in each):.2f}",
                f"{max(it.seconds_to_make for it in each):.2f}",
                f"{median(it.seconds_to_hint for it in each):.2f}",
            )
            for name, each in found.items()
        ),
    )
    wins = [it.is_won for each in found.values() for it in each]
    print(f"{sum(wins):,} of {len(wins):,} wild islands were won at both speeds.")
    print("A bot's two figures are at the difficulty's pace, and at top speed.")
    return wins.count(False)


def _at_each_pace(wins: list[tuple[bool, bool]]) -> str:
    return ", ".join(f"{mean(at_one_pace):.0%}" for at_one_pace in zip(*wins, strict=True))
