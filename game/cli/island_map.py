"""`floodline map`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from components.core.start import PLAYER
from components.island.ground import FOOT
from components.island.rescue import HELICOPTER
from game.cli.flags import print_warnings
from game.cli.progress import progress_bar
from game.engine.mode import Recipe
from game.island.scenery.chart import chart
from game.storage.codes import code_of
from systems.island.pickup import pieces_left


def map_(
    recipe: Recipe,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a picture of it.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it as one JSON object.")] = False,
) -> None:
    """Make an island with no window, and describe it."""
    with progress_bar(recipe.mode.making) as progress:
        run = recipe.make(progress).run
    print_warnings(run.rules.clashes)
    start, geometry = run.start, run.world.geometry
    facts = {
        "seed": start.origin.seed,
        "code": code_of(recipe.mode, run),
        "players": [geometry.xy(cell) for cell in start.cells_of(PLAYER)],
        "pieces": [geometry.xy(cell) for cell in pieces_left(run.world)],
        "helicopter": geometry.xy(start.cells_of(HELICOPTER)[0]),
        "par": run.par,
    }
    if png:
        chart(run).save(png, "PNG")
    if as_json:
        print(json.dumps({"heights": (start.ground / FOOT).reshape(-1, geometry.width).tolist(), **facts}))
    else:
        for name, value in facts.items():
            print(f"{name}: {value if isinstance(value, str) else json.dumps(value)}")
