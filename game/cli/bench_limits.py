"""`floodline bench limits`."""

from collections import Counter
from statistics import median
from typing import Annotated

import typer

from game.bench.board_bots import Grabber
from game.cli.progress import progress_bar
from game.cli.tables import print_table
from game.engine.mode import MEDALS, Recipe
from game.flood_it.classic import ClassicBoard
from game.flood_it.curve import CURVES, move_limit
from game.flood_it.game import FLOOD_IT
from game.flood_it.hints import board_of
from game.flood_it.presets import MEASURES, PRESETS
from systems.core.errors import check_choice, check_range


def limits(
    count: Annotated[int, typer.Option(help="How many boards of each preset.")] = 100,
    preset: Annotated[list[str] | None, typer.Option(help="Only this preset; may be repeated.")] = None,
    sight: Annotated[int, typer.Option(help="How many moves the bot looks ahead.")] = 2,
    ideas: Annotated[bool, typer.Option("--ideas", help="With every kind of tile.")] = False,
    seed: Annotated[str, typer.Option(help="Names the set of boards.")] = "bench",
) -> None:
    """Have a bot play Flood It's presets, and count its wins at each difficulty and its medals on normal."""
    count, sight = check_range("count", count, 1, 1_000_000), check_range("sight", sight, 1, 4)
    rows, switches = [], dict.fromkeys(FLOOD_IT.optional_features, ideas)
    for name in [check_choice("preset", it, PRESETS) for it in preset or PRESETS]:
        options, games = dict(zip(MEASURES, PRESETS[name], strict=True)) | switches, []
        with progress_bar(name) as progress:
            for number in range(count):
                run = Recipe(ClassicBoard(), options, f"{seed} {number}").make().run
                games.append((run.par or 0, Grabber(*board_of(run)).moves_taken(sight)))
                progress((number + 1) / count)
        rows.append([name, *_figures(games)])
    print_table(("preset", "median par", *CURVES, *MEDALS), rows)


def _figures(games: list[tuple[int, int]]) -> list[str]:
    """Each game is a par, and the bot's moves."""
    won = {
        difficulty: [(par, moves) for par, moves in games if moves <= (move_limit(par, difficulty) or 0)]
        for difficulty in CURVES
    }
    medals: Counter[str] = Counter(ClassicBoard().medal(moves, par) for par, moves in won["normal"])
    counts = [*map(len, won.values()), *(medals[medal] for medal in MEDALS)]
    return [f"{median(par for par, _ in games):.0f}", *(f"{it / len(games):.0%}" for it in counts)]
