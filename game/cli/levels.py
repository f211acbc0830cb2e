"""`floodline level check` and `floodline edit`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.flags import Mods, named_mods, trusted
from game.cli.progress import progress_bar
from game.engine.loadout import ModCode
from game.flood_it.classic import ClassicBoard
from game.flood_it.levels.importing import imported
from game.flood_it.levels.mode import BoardLevel
from game.island.levels.mode import LevelMode
from game.modes import MODES
from game.screens import launch
from game.screens.requests import Edit, SetUp
from game.storage.charts import bundled, level_path
from game.storage.files import write_atomically
from game.storage.level_formats import Drawn, LevelFormat, format_of, imported_level, read_any_level
from game.storage.level_mods import packs_around, with_needs
from game.storage.level_text import SUFFIX, Sheet, is_level_file, read_sheet, sheet_of
from systems.core.errors import InputError


def check(
    source: Annotated[str, typer.Argument(metavar="FILE|NAME", help="A level's file, or a bundled level.")],
    solve: Annotated[
        bool,
        typer.Option("--solve", help="Store the best solution found in the file, unless its own is as good."),
    ] = False,
    mod: Mods = None,
) -> None:
    """Replay a level's solution and give its par. Exits with 1 if a run that it carries does not win."""
    if not is_sound(level_path(source), trusted(named_mods(mod)), solve=solve):
        raise typer.Exit(1)


def is_sound(path: Path, mods: Sequence[ModCode], *, solve: bool = False) -> bool:
    """Prints what is found."""
    sheet, its, level = read_sheet(path, _finished, mods)
    if solve:
        with progress_bar("Solving") as progress:
            text = its.text_of(better := its.solved(level, progress))
        if text != its.text_of(level):
            write_atomically(path, text.encode())
            level, sheet = better, sheet_of(text, mods, path.parent)
    with progress_bar("Checking") as progress:
        found = list(its.findings(sheet, level, progress))
    print(f"{level.name}: {its.summary(level)}")
    for finding in found:
        print(f"{path}: {finding.text}" if finding.is_a_mistake else finding.text)
    return not any(finding.is_a_mistake for finding in found)


def _finished(sheet: Sheet) -> tuple[Sheet, LevelFormat[Any], Drawn]:
    its = format_of(sheet, MODES)
    return sheet, its, its.level_from(sheet)


def edit(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE|NAME]",
            help="A level, a new file, a bundled level's name, a heightmap, or a plain board or its game ID.",
        ),
    ] = None,
    board: Annotated[
        bool, typer.Option("--board", help="Whatever is not a level yet becomes a board for Flood It.")
    ] = False,
    mod: Mods = None,
) -> None:
    """Draw an island, or paint a board. With no file, lists your own."""
    named = named_mods(mod)
    if source is None:
        launch.play(MODES, Edit(BoardLevel()) if board else SetUp(LevelMode()), named)
    else:
        mode = BoardLevel() if board else LevelMode()
        launch.play(MODES, _request_to_edit(source, mode, trusted(named)), named)


def _request_to_edit(source: str, mode: BoardLevel | LevelMode, mods: Sequence[ModCode]) -> Edit:
    """What is bad is refused here, before a window opens."""
    path = level_path(source) if bundled(source) else Path(source).absolute()
    is_there = os.path.exists(path)
    if is_there and is_level_file(path):
        return Edit(MODES[read_any_level(path, MODES, mods).format.mode], path)
    if not is_there and path.suffix.lower() in (SUFFIX, ".txt"):
        with_needs(packs_around(path.parent, mods), mods, mode.game)
        return Edit(mode, path)
    if (is_there and isinstance(mode, BoardLevel)) or (not is_there and ClassicBoard().from_text(source)):
        return Edit(BoardLevel(), level=imported(source))
    if not is_there:
        raise InputError(
            f"{source[:200]}: no such file. To begin a new level there, end its name in {SUFFIX}"
        )
    found = imported_level(str(path), MODES)
    return Edit(MODES[found.format.mode], level=found.level) if found else Edit(mode, path)
