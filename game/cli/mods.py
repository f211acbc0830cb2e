"""`floodline mods list`, `new`, `play` and `check`."""

import os
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.flags import Mods, named_mods, trusted
from game.cli.levels import is_sound
from game.engine.mode import Mode
from game.engine.roster import mode_from, one_for_each_game
from game.modding.checking import WARNING, check_mod
from game.modding.discovery import discover
from game.modding.needs import unmet_needs
from game.modding.scaffold import KINDS, write_mod
from game.modding.source import ModSource
from game.modes import MODES
from game.screens import launch
from game.screens.requests import SetUp
from game.storage import folders
from game.storage.charts import pack_chart
from game.storage.level_mods import with_needs
from game.storage.pack_mode import pack_mode
from systems.core.errors import InputError, ModError, check_choice

PLAYED_BY = {"mode": "mods play", "flood_it": "flood-it --mod"}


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
    kind: Annotated[str, typer.Option(metavar="|".join(KINDS), help="Which template.")] = "rule",
    folder: Annotated[Path, typer.Option("--dir", help="Where to write it.")] = Path(),
) -> None:
    """Write a working rule, mode, layer, pack of levels or Flood It rule, with a test, to start from."""

    chosen = check_choice("--kind", kind.lower(), KINDS)
    mod, test = write_mod(name, chosen, folder)
    # A bare name could be taken for that of an installed mod.
    file = _quoted(f".{os.sep}{mod}" if mod.is_dir() and len(mod.parts) == 1 else mod)
    print(f"Wrote {mod} and {test}.")
    if chosen == "pack":
        print(f"Play it:     floodline mods play {file}")
        print(f"Edit it:     floodline edit {_quoted(mod / 'first.level')} --mod {file}")
    else:
        command = PLAYED_BY.get(chosen, "island --mod")
        print(f"Play it:     floodline {command} {file}    (edit it, then press F5 in the game)")
    print(f"Check it:    floodline mods check {file}")
    print(f"Test it:     pytest {_quoted(test)}")
    print(f"Install it:  floodline mods install {file}    (then switch it on under Mods)")
    print(f"Share it:    floodline mods pack {file}")


def play(source: Annotated[str, typer.Argument(metavar="NAME|PATH")], mod: Mods = None) -> None:
    """Open a pack's chart, or a mode's page. Any other mod is on for this launch."""

    subject, *_ = named = named_mods([source, *(mod or ())])
    print(f"Using {subject.path}", flush=True)
    if subject.is_pack:
        _check_needs(subject, trusted(named))
        mode: Mode = pack_mode(subject, trusted(named), MODES)
        with_needs([subject.name], trusted(named), mode.game)
    elif subject.base_mode:
        mode = mode_from(subject, MODES)
    else:
        firsts = one_for_each_game(MODES)
        mode = next((it for it in firsts if it.game.id in subject.games), firsts[0])
    launch.play(MODES, SetUp(mode), named)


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
        subject, others = named_mods([source])[0], trusted(named_mods(mod))
        print(f"Using {subject.path}", flush=True)
        if subject.picture:
            print(f"Its picture is {subject.picture}")
        if subject.is_pack:
            _check_needs(subject, others)
        if subject.is_pack and not _has_sound_levels(subject, others):
            raise ModError(subject.name, "some of its levels have mistakes, as above")
        for line in check_mod(subject, others, MODES):
            print(line, flush=True)
            warnings += line.startswith(WARNING)
    except ModError as error:
        print(f"floodline: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    count = f"{warnings} warnings" if warnings > 1 else "a warning"
    print(f"{subject.name} runs, but with {count}." if warnings else f"{subject.name} is fine.")


def _check_needs(pack: ModSource, mods: list[ModSource]) -> None:
    """Once, and not for each of its levels."""
    unmet = unmet_needs(pack, mods)
    if unmet.in_words:
        flags = " ".join(["--mod PATH"] * len(unmet.missing) + [f"--mod {it.name}" for it in unmet.off])
        raise ModError(pack.name, f"it needs {unmet.listed}. For now, add {flags}")


def _has_sound_levels(pack: ModSource, mods: list[ModSource]) -> bool:
    are_sound = True
    for path in pack_chart(pack.path, pack.name).files:
        try:
            are_sound &= is_sound(path, [*mods, pack])
        except ModError:
            raise
        except InputError as error:
            print(error)
            are_sound = False
    return are_sound


def _quoted(path: Path | str) -> str:
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
