"""Puts the commands together: one for each mode, and the rest."""

from typing import Annotated

import typer

from game.cli import (
    bench,
    bench_crews,
    bench_duels,
    bench_expeditions,
    bench_flood_it,
    bench_islands,
    bench_limits,
    bench_races,
    daily,
    island_map,
    levels,
    mods,
    play,
    sharing,
    solve,
)
from game.cli.flags import with_flags_of
from game.island.classic import ClassicIsland
from game.modes import MODES
from game.screens import launch


def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Two games about flooding: Forbidden Island and Flood It. With no command, opens the menu."""
    if version:
        from importlib.metadata import version as installed

        print(f"Floodline {installed('floodline')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        launch.play(MODES)


def all_commands() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(menu)
    for mode in MODES.values():
        name = mode.id.replace("_", "-")
        if mode.is_set_up:
            app.command(name, help=mode.about)(with_flags_of(mode, play.new_game))
        elif mode.on_title in ("main", "card"):
            app.command(name, help=mode.about)(play.opening_page_of(mode))
    app.command()(daily.daily)
    app.command("open")(play.open_)
    app.command()(solve.solve)
    app.command("map")(with_flags_of(ClassicIsland(), island_map.map_))
    app.command()(play.verify)
    app.command()(levels.edit)

    level_app = typer.Typer(no_args_is_help=True, help="Check levels.")
    level_app.command()(levels.check)
    app.add_typer(level_app, name="level")

    mods_app = typer.Typer(no_args_is_help=True, help="List, write, play, check and share mods.")
    mods_app.command("list")(mods.list_)
    mods_app.command()(mods.new)
    mods_app.command()(mods.play)
    mods_app.command()(mods.check)
    mods_app.command()(sharing.install)
    mods_app.command()(sharing.pack)
    app.add_typer(mods_app, name="mods")

    bench_app = typer.Typer(no_args_is_help=True, help="Measure the game against baselines.")
    for command in (
        bench_flood_it.floods,
        bench.frames,
        bench.idle,
        bench_flood_it.solver,
        bench_flood_it.ladder,
        bench_limits.limits,
        bench_islands.islands,
        bench_crews.crews,
        bench_crews.partner,
        bench_expeditions.expeditions,
        bench_races.races,
        bench_duels.duels,
        bench.startup,
        bench.memory,
        bench.saves,
    ):
        bench_app.command()(command)
    app.add_typer(bench_app, name="bench")
    return app
