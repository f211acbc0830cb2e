"""`floodline mods list`, `new` and `check`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.play import trusted
from game.modding.checking import WARNING, check_mod
from game.modding.discovery import discover, resolve
from game.modding.scaffold import write_mod
from game.modes import MODES
from game.storage import folders
from systems.core.errors import ModError


def list_() -> None:
    """Show the mods that are found, and where. None of their code is run."""

    switched_on = {source.name for source in trusted([])}
    for source in discover():
        manifest, state = source.manifest, "on" if source.name in switched_on else "off"
        print(
            f"{source.name} {manifest.version} ({state}; {', '.join(manifest.games)}; {source.origin}): "
            f"{source.path}"
        )
        if remark := f"cannot be loaded: {source.problem}" if source.problem else manifest.description:
            print(f"    {remark}")
    print(f"Your mods folder is {folders.mods()}")


def new(
    name: str,
    folder: Annotated[Path, typer.Option("--dir", help="Where to write it.")] = Path(),
) -> None:
    """Write a working mod, with a test, to start from."""

    mod, test = write_mod(name, folder)
    if sys.platform == "win32":
        file, install = f'"{mod}"', f'xcopy "{mod}" "{folders.mods()}\\"'
    else:
        file, home = shlex.quote(str(mod)), shlex.quote(str(folders.mods()))
        install = f"mkdir -p {home} && cp {file} {home}"
    print(f"Wrote {mod} and {test}.")
    print(f"Play it:     floodline island --mod {file}    (edit it, then press F5 in the game)")
    print(f"Check it:    floodline mods check {file}")
    print(f"Test it:     pytest {test}")
    print(f"Install it:  {install}    (then switch it on under Mods)")


def check(
    source: Annotated[str, typer.Argument(metavar="NAME|PATH")],
    mod: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|PATH", help="A mod that it depends on, or must not clash with."),
    ] = None,
) -> None:
    """Play a mod with no window. Exits with 1 if it raises an exception or is not deterministic."""

    warnings = 0
    try:
        subject = resolve([source])[0]
        for line in check_mod(subject, trusted(resolve(mod or ())), MODES):
            print(line, flush=True)
            warnings += line.startswith(WARNING)
    except ModError as error:
        print(f"floodline: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    count = f"{warnings} warnings" if warnings > 1 else "a warning"
    print(f"{subject.name} runs, but with {count}." if warnings else f"{subject.name} is fine.")
