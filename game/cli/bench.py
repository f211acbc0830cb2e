"""`floodline bench islands`, `frames`, `idle`, `startup`, `memory` and `saves`."""

import json
import os
import statistics
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.solve import progress_bar
from game.modes import MODES
from game.screens.launch import open_window
from systems.core.errors import InputError, check_range

if TYPE_CHECKING:
    from game.ui.window import Window

Size = Annotated[int, typer.Option(help="The islands' size.")]
Repeats = Annotated[int, typer.Option(help="How many times to measure.")]


def islands(
    count: Annotated[int, typer.Option(help="How many islands in all.")] = 1000,
    size: Size = 64,
    seed: Annotated[str, typer.Option(help="Names the set of islands.")] = "bench",
    basic: Annotated[bool, typer.Option("--basic", help="Only one player on squares.")] = False,
) -> None:
    """Make islands of every kind and win each by its planned routes. Exits with 1 if any is lost."""
    from game.bench.islands import measure

    with progress_bar("Playing islands") as progress:
        tallies = measure(size, check_range("count", count, 1, 1_000_000), seed, basic, progress)
    _table(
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
                f"{statistics.median(tally.seconds_to_make):.2f}",
                f"{max(tally.seconds_to_make):.2f}",
                f"{tally.times_real_time:.0f}",
            )
            for kind, tally in tallies.items()
        ),
    )
    won = sum(tally.won for tally in tallies.values())
    print(f"{won:,} of {count:,} islands were won, both at top speed and at the difficulty's speed.")
    raise typer.Exit(won != count)


def frames(
    count: Annotated[int, typer.Option("--frames", help="Frames to time in each scene.")] = 600,
    only: Annotated[str, typer.Option(help="Only the scenes whose names contain this.")] = "",
    paced: Annotated[
        bool, typer.Option("--paced", help="Wait for each sixtieth of a second, as play does.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a list, with an object for each scene.")
    ] = False,
) -> None:
    """Time whole frames at 1280 × 720, beside one static sprite for each cell in view."""
    check_range("frames", count, 1, 100_000)
    with _scratch_window() as window, progress_bar("Timing frames") as progress:
        from game.bench.views.frames import measure
        from game.bench.views.scenes import SCENES

        if not (scenes := [scene for scene in SCENES if only.lower() in scene.name.lower()]):
            raise InputError(
                f"no scene matches {only!r}; they are: {'; '.join(scene.name for scene in SCENES)}"
            )
        renderer, timings = window.ctx.info.RENDERER, []
        for timing in measure(window, scenes, count, paced):
            timings.append(timing)
            progress(len(timings) / len(scenes))
    if as_json:
        print(json.dumps([asdict(timing) for timing in timings]))
        return
    print(f"Renderer: {renderer}")
    _table(
        ("scene", "median ms", "99th ms", "baseline ms", "baseline ÷ median"),
        (
            (
                it.scene,
                *(f"{ms:.1f}" for ms in (it.median_ms, it.p99_ms, it.baseline_ms)),
                f"{it.baseline_ms / it.median_ms:.1f}",
            )
            for it in timings
        ),
    )
    medians = {timing.scene: timing.median_ms for timing in timings}
    if {"island 64", "island 512"} <= medians.keys():
        print(
            f"A frame at size 512 takes {medians['island 512'] / medians['island 64']:.2f} times one at 64."
        )
    print("60 fps allows 16.7 ms.")


def idle(seconds: Annotated[int, typer.Option(help="How long to watch each state.")] = 5) -> None:
    """Measure the processor's load at the title, paused and minimised, beside that in play."""
    check_range("seconds", seconds, 1, 20)
    with _scratch_window() as window:
        from game.bench.views.idle import BASELINE, measure

        shares = measure(window, seconds)
    if BASELINE in shares:  # unless the window was closed first
        _table(
            ("state", "of one core", "× play"),
            ((state, f"{share:.1%}", f"{share / shares[BASELINE]:.2f}") for state, share in shares.items()),
        )


def startup(repeats: Repeats = 7) -> None:
    """Time the menu's first frame, beside an empty arcade window's."""
    from game.bench.startup import measure

    with _scratch_home():
        menu, empty = measure(check_range("repeats", repeats, 1, 100))
    print(f"The menu is up in {menu:.2f} s: {menu / empty:.2f} times an empty arcade window's {empty:.2f} s.")


def memory(games: Annotated[int, typer.Option(help="How many games to play.")] = 200) -> None:
    """Compare memory, workers included, after many games with that after 20; then play at size 512."""
    check_range("games", games, 21, 100_000)
    with _scratch_window() as window, progress_bar("Playing") as progress:
        from game.bench.views.memory import megabytes, play_games, play_largest

        play_games(window, 0, 20, progress)
        early = megabytes()
        play_games(window, 20, games, progress)
        late = megabytes()
        play_largest(window)
        peak = megabytes("VmHWM")
    print(
        f"After {games} games: {late:.0f} MB, which is {late / early:.2f} times the {early:.0f} MB after 20."
    )
    print(f"At size 512, the peaks of all processes add up to {peak:.0f} MB.")


def saves(size: Size = 64, repeats: Repeats = 20) -> None:
    """Time saving, continuing and rewinding, beside making the island."""
    from game.bench.saves import BASELINE, measure

    times = measure(size, check_range("repeats", repeats, 1, 10_000))
    _table(
        ("task", "median ms", "slowest ms", "× baseline"),
        (
            (task, f"{1000 * usual:.0f}", f"{1000 * most:.0f}", f"{usual / times[BASELINE][0]:.2f}")
            for task, (usual, most) in times.items()
        ),
    )


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(headings[0], *(Column(heading, justify="right") for heading in headings[1:]), box=None)
    for row in rows:
        table.add_row(*row)
    Console(width=120).print(table)


@contextmanager
def _scratch_home() -> Iterator[None]:
    """So that a benchmark neither reads the player's settings nor adds to their saves."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOODLINE_HOME"] = folder
        yield


@contextmanager
def _scratch_window() -> Iterator["Window"]:
    with _scratch_home():
        window = open_window(MODES, size=(1280, 720))
        try:
            yield window
        finally:
            window.close()
