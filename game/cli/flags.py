"""Gives a command the flags of a mode, which follow from its options and its features."""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

import typer

from game.engine.loadout import check_game
from game.engine.mode import Flag, Mode, Recipe
from game.modding.discovery import enabled, local_mod, resolve
from game.modding.source import ModSource
from game.modes import MODES
from game.storage.settings_file import SettingsFile

Mods = Annotated[
    list[str] | None, typer.Option("--mod", metavar="NAME|PATH", help="Use a mod; may be repeated.")
]
SEED = Flag("seed", None, "Any text; random if left out.")


def named_mods(names: Sequence[str] | None) -> list[ModSource]:
    """An installed mod comes before one of its name in this folder, which its author may be editing."""
    mods = resolve(names or ())
    for name in names or ():
        if (local := local_mod(name)) and local.path != (used := resolve([name])[0].path):
            here = f".{os.sep}{local.path.name}"
            print(f"floodline: '{name}' is {used}. For the one in this folder, write {here}", file=sys.stderr)
    return mods


def with_flags_of(mode: Mode, command: Callable[..., None]) -> Callable[..., None]:
    """The command's first parameter is given the recipe that the flags describe."""
    own = list(inspect.signature(command).parameters.values())[1:]

    def run(context: typer.Context, **given: Any) -> None:
        source = context.get_parameter_source("players")
        if source and source.name == "DEFAULT":  # so that a mod's mode for two needs no flag
            given["players"] = None
        mods = tuple(check_game(source, mode.game) for source in named_mods(given["mod"]))
        recipe = mode.from_flags(Recipe(mode, seed=given["seed"] or "", mods=mods), given)
        command(recipe, *(given[parameter.name] for parameter in own))

    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    flags = [
        inspect.Parameter(it.name, kind, default=it.default, annotation=_type_of(it))
        for it in (*mode.flags(), SEED)
    ]
    context = inspect.Parameter("context", kind, annotation=typer.Context)
    parameters = [context, *flags, inspect.Parameter("mod", kind, default=None, annotation=Mods), *own]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__, run.__doc__ = {it.name: it.annotation for it in parameters}, command.__doc__
    return run


def _type_of(flag: Flag) -> object:
    option = typer.Option(*flag.spellings, help=flag.help, metavar=flag.metavar or None)
    return Annotated[str | None if flag.default is None else type(flag.default), option]


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"floodline: warning: {warning}", file=sys.stderr)


def trusted(named: list[ModSource]) -> list[ModSource]:
    """The mods that the player has switched on, and then those named on the command line."""
    return [*enabled(SettingsFile(MODES).preferences.enabled_mods), *named]
