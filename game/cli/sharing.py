"""`floodline mods install` and `pack`."""

import dataclasses
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from game.modding import installing
from game.modding.checking import WARNING
from game.modding.discovery import local_mod, resolve
from game.modding.needs import listed, not_bundled
from game.modding.parcels import PACKAGE, Parcel, parcel_at
from game.modding.profile import Profile
from game.modes import MODES
from game.storage.files import write_atomically
from game.storage.library import Library
from systems.core.errors import InputError


def install(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A zip, a folder or a Python file.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Do not ask before replacing a mod of the same name.")
    ] = False,
) -> None:
    """Say what a mod or a pack is, and put it in your mods folder, switched off. None of its code is run."""
    parcel, profile = _parcel(file), Profile(Library(MODES))
    manifest, facts = parcel.manifest, installing.facts_of(parcel, profile)
    lines = [f"{parcel.name} {manifest.version}", manifest.description, *facts]
    for line in filter(None, [*lines, installing.TRUST if parcel.has_code else ""]):
        print("".join(it if it.isprintable() else " " for it in line[:600]))
    if installing.in_the_way_of(parcel) and not replace and not _agrees():
        raise InputError(f"{parcel.name} is already installed, and was left as it is: --replace replaces it")
    print(f"Installed as {installing.install(parcel, profile)}. It is off until you switch it on under Mods.")


def pack(
    source: Annotated[str, typer.Argument(metavar="NAME|PATH")],
    folder: Annotated[Path, typer.Option("--dir", help="Where to write it.")] = Path(),
) -> None:
    """Make a zip of a mod or a pack, for others to drop on their window."""
    (mod,) = resolve([local.path if (local := local_mod(source)) else source])
    print(f"Using {mod.path}")
    parcel, file = _parcel(mod.path), folder / f"{mod.name}.zip"
    parcel = dataclasses.replace(parcel, manifest=mod.manifest)
    if file.resolve().is_relative_to(mod.path):
        raise InputError(f"{file} would be inside the mod itself: give another place with --dir")
    if os.path.exists(file) and not ((old := parcel_at(file)) and old.name == parcel.name):
        raise InputError(f"{file} already exists, and is not a zip of {mod.name}")
    write_atomically(file, parcel.as_zip())
    beside = [] if mod.path.is_dir() else [it for it in parcel.files if it != PACKAGE]
    print(f"Wrote {file}, with {', '.join(beside)}" if beside else f"Wrote {file}")
    if others := not_bundled(mod):
        print(f"{WARNING}it needs {listed(others)}, which the zip does not hold: pack and send that too")


def _parcel(path: Path) -> Parcel:
    if not os.path.exists(path):
        raise InputError(f"{path}: no such file")
    if not (parcel := parcel_at(path)):
        raise InputError(f"{path} is not a mod: it has no mod.toml, no chart.toml and no function setup(mod)")
    return parcel


def _agrees() -> bool:
    return bool(sys.stdin and sys.stdin.isatty()) and typer.confirm("Replace it?")
