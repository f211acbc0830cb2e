"""`floodline bench crews` and `partner`."""

from statistics import mean, median
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.island.difficulty import DIFFICULTIES
from systems.core.errors import check_choice, check_range

if TYPE_CHECKING:
    from game.bench.crews import Findings, Partnership

Seed = Annotated[str, typer.Option(help="Names the set of islands.")]


def crews(count: Annotated[int, typer.Option(help="How many islands.")] = 200, seed: Seed = "bench") -> None:
    """Make wild islands for two, and win each by its plans. Exits with 1 if any is lost."""
    from game.bench.crews import islands

    rows: dict[str, list[Findings]] = {}
    with progress_bar("Playing islands for two") as progress:
        found = list(islands(check_range("count", count, 1, 1_000_000), seed, progress))
    for column in (0, 1):
        for island in found:
            rows.setdefault(str(island[column]), []).append(island[2])
    rows["all"] = [findings for _, _, findings in found]
    heads = ("won", "needs both", "engine aside", "diver's steps", "best run", "at pace", "land gone")
    print_table(
        ("islands", *heads, "s to make", "slowest", "s to hint"),
        ((name, *_figures(each)) for name, each in rows.items()),
    )
    raise typer.Exit(not all(it.is_won for it in rows["all"]))


def partner(
    count: Annotated[int, typer.Option(help="How many islands.")] = 96,
    difficulty: Annotated[str, typer.Option(help=f"One of {', '.join(DIFFICULTIES)}.")] = "relaxed",
    seed: Seed = "bench",
) -> None:
    """Play the computer beside a partner who follows the hints a quarter slower, and strays."""
    from game.bench.crews import partnerships

    count = check_range("count", count, 1, 1_000_000)
    difficulty = check_choice("difficulty", difficulty.lower(), DIFFICULTIES)
    rows: dict[str, list[Partnership]] = {}
    with progress_bar("Playing beside the computer") as progress:
        for kind, partnership in partnerships(count, seed, difficulty, progress):
            rows.setdefault(kind, []).append(partnership)
    rows["all"] = [partnership for each in rows.values() for partnership in each]
    print_table(
        ("islands", "won", "strays a game", "replayed exactly"),
        (
            (
                name,
                f"{sum(it.is_won for it in each)} / {len(each)}",
                f"{mean(it.strays for it in each):.1f}",
                f"{sum(it.replays_exactly for it in each)} / {len(each)}",
            )
            for name, each in rows.items()
        ),
    )


def _figures(each: "list[Findings]") -> tuple[str, ...]:
    shares = [share for it in each for share in it.divers_shares] or [0]
    return (
        f"{sum(it.is_won for it in each)} / {len(each)}",
        f"{mean(it.needs_both for it in each):.0%}",
        f"{mean(it.needs_more_than_a_lift for it in each):.0%}",
        f"{min(shares):.0%} to {max(shares):.0%}",
        f"{median(it.best_seconds for it in each):.1f} s",
        f"{median(it.steady_seconds for it in each):.1f} s",
        f"{median(it.land_gone for it in each):.0%}",
        f"{median(it.seconds_to_make for it in each):.2f}",
        f"{max(it.seconds_to_make for it in each):.2f}",
        f"{median(it.seconds_to_hint for it in each):.2f}",
    )
