"""`floodline bench frames`, `idle`, `startup`, `memory` and `saves`."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.modes import MODES
from game.screens.launch import open_window
from systems.core.errors import InputError, check_range

if TYPE_CHECKING:
    from game.ui.window import Window

Size = Annotated[int, typer.Option(help="The islands' size.")]
Repeats = Annotated[int, typer.Option(help="How many times to measure.")]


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
        from game.bench.views.board_scenes import BOARD_SCENES
        from game.bench.views.frames import measure
        from game.bench.views.island_scenes import ISLAND_SCENES

        every = (*ISLAND_SCENES, *BOARD_SCENES)
        if not (scenes := [scene for scene in every if only.lower() in scene.name.lower()]):
            raise InputError(
                f"no scene matches {only!r}; they are: {'; '.join(scene.name for scene in every)}"
            )
        renderer, timings = window.ctx.info.RENDERER, []
        for timing in measure(window, scenes, count, paced):
            timings.append(timing)
            progress(len(timings) / len(scenes))
    if as_json:
        print(json.dumps([asdict(timing) for timing in timings]))
        return
    print(f"Renderer: {renderer}")
    print_table(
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
        print_table(
            ("state", "of one core", "× play"),
            ((state, f"{share:.1%}", f"{share / shares[BASELINE]:.2f}") for state, share in shares.items()),
        )


def startup(repeats: Repeats = 7) -> None:
    """Time the menu's first frame, beside an empty arcade window's."""
    from game.bench.startup import measure

    with _scratch_home():
        menu, whole, empty = measure(check_range("repeats", repeats, 1, 100))
    print(f"The menu is up in {menu:.2f} s: {menu / empty:.2f} times an empty arcade window's {empty:.2f} s.")
    print(f"The island behind it is up in {whole:.2f} s: {whole / empty:.2f} times.")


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
    print_table(
        ("task", "median ms", "slowest ms", "× baseline"),
        (
            (task, f"{1000 * usual:.0f}", f"{1000 * most:.0f}", f"{usual / times[BASELINE][0]:.2f}")
            for task, (usual, most) in times.items()
        ),
    )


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
