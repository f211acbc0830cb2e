"""`floodline island` and `floodline map`, which take the same description of an island."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.solve import progress_bar

if TYPE_CHECKING:
    from game.requests import IslandRequest

Shape = Annotated[str, typer.Option(help="mountain, random, terrain, or a mod's shape.")]
Size = Annotated[int, typer.Option(help="From 16 to 512.")]
Seed = Annotated[str, typer.Option(help="Any text; random if left out.", show_default=False)]
Players = Annotated[int, typer.Option(help="1 or 2.")]
Grid = Annotated[str, typer.Option(help="square or hex.")]
Difficulty = Annotated[str, typer.Option(help="relaxed, normal or hard.")]
Heightmap = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A PNG, a table of numbers or an ESRI grid.")
]
Extra = Annotated[bool, typer.Option(help="Play with this extra, or without.")]
QuakeReach = Annotated[str | None, typer.Option(help="local or island; island on hard if left out.")]
Mods = Annotated[
    list[str] | None, typer.Option("--mod", metavar="NAME|PATH", help="Use a mod; may be repeated.")
]


def island(
    context: typer.Context,
    shape: Shape = "terrain",
    size: Size = 64,
    seed: Seed = "",
    players: Players = 1,
    grid: Grid = "square",
    difficulty: Difficulty = "normal",
    heightmap: Heightmap = None,
    scuba: Extra = True,
    engineer: Extra = True,
    earthquakes: Extra = True,
    quake_reach: QuakeReach = None,
    mod: Mods = None,
) -> None:
    """Play Forbidden Island."""
    from game.generation.shapes import SHAPES
    from game.mods.discovery import enabled
    from game.storage.settings_file import SettingsFile
    from game.views import launch
    from systems.core.errors import check_choice

    request = _request(context.params)
    if request.options.shape not in SHAPES:
        named = {source.name for source in request.mods}
        others = enabled(set(SettingsFile().preferences.enabled_mods) - named)
        mods = (*request.mods, *(source for source in others if "island" in source.manifest.games))
        check_choice("shape", request.options.shape, replace(request.loadout, mods=mods).rulebook().shapes)
    fitted = request.fitted_heightmap()
    launch.play(lambda flow: flow.new_island(request.options, fitted), request.mods)


def map_(
    context: typer.Context,
    shape: Shape = "terrain",
    size: Size = 64,
    seed: Seed = "",
    players: Players = 1,
    grid: Grid = "square",
    difficulty: Difficulty = "normal",
    heightmap: Heightmap = None,
    scuba: Extra = True,
    engineer: Extra = True,
    earthquakes: Extra = True,
    quake_reach: QuakeReach = None,
    mod: Mods = None,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a picture of it.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it as one JSON object.")] = False,
) -> None:
    """Make an island with no window, and describe it."""
    from components.island import FOOT
    from game.scenery.chart import chart
    from game.storage.codes import share_code
    from systems.island.pickup import pieces_left

    with progress_bar("Raising the island") as progress:
        run = _request(context.params).make(progress).run
    start, geometry = run.start, run.world.geometry
    facts = {
        "seed": start.options.seed,
        "code": share_code(start),
        "players": [geometry.xy(cell) for cell in start.players],
        "pieces": [geometry.xy(cell) for cell in pieces_left(run.world)],
        "helicopter": geometry.xy(start.helicopter),
        "par": start.par,
    }
    if png:
        chart(run).save(png, "PNG")
    if as_json:
        print(json.dumps({"heights": (start.heights / FOOT).reshape(-1, geometry.width).tolist(), **facts}))
    else:
        print(
            "\n".join(
                f"{name}: {value if isinstance(value, str) else json.dumps(value)}"
                for name, value in facts.items()
            )
        )


def _request(given: dict[str, Any]) -> "IslandRequest":
    from components.start import IslandOptions
    from game.mods.discovery import resolve
    from game.mods.loadout import check_game
    from game.requests import IslandRequest
    from systems.island.setup import EXTRAS

    words = {
        name: given[name] and given[name].lower() for name in ("shape", "grid", "difficulty", "quake_reach")
    }
    extras = tuple(extra for extra in EXTRAS if given[extra])
    options = IslandOptions(
        size=given["size"], seed=given["seed"], players=given["players"], extras=extras, **words
    )
    mods = tuple(check_game(source, "island") for source in resolve(given["mod"] or ()))
    return IslandRequest(options, mods, heightmap=given["heightmap"] and Path(given["heightmap"]))
