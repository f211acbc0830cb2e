"""`floodline level check` and `floodline edit`."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.solve import progress_bar
from game.island.levels.mode import LevelMode
from game.modes import MODES
from game.screens import launch
from game.screens.requests import Edit, SetUp
from game.storage.charts import bundled, level_path
from game.storage.files import write_atomically
from game.storage.level_formats import Drawn, LevelFormat, format_of, read_any_level
from game.storage.level_text import SUFFIX, Sheet, is_level_file, read_sheet, sheet_of
from systems.core.errors import InputError


def check(
    source: Annotated[str, typer.Argument(metavar="FILE|NAME", help="A level's file, or a bundled level.")],
    solve: Annotated[
        bool,
        typer.Option("--solve", help="Store the best solution found in the file, unless its own is as good."),
    ] = False,
) -> None:
    """Replay a level's solution and give its par. Exits with 1 if a run that it carries does not win."""
    path = level_path(source)
    sheet, its, level = read_sheet(path, _finished)
    if solve:
        with progress_bar("Solving") as progress:
            text = its.text_of(better := its.solved(level, progress))
        if text != its.text_of(level):
            write_atomically(path, text.encode())
            level, sheet = better, sheet_of(text)
    with progress_bar("Checking") as progress:
        found = list(its.findings(sheet, level, progress))
    print(f"{level.name}: {its.summary(level)}")
    for finding in found:
        print(f"{path}: {finding.text}" if finding.is_a_mistake else finding.text)
    if any(finding.is_a_mistake for finding in found):
        raise typer.Exit(1)


def _finished(sheet: Sheet) -> tuple[Sheet, LevelFormat[Any], Drawn]:
    its = format_of(sheet, MODES)
    return sheet, its, its.level_from(sheet)


def edit(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A level, a new file, a heightmap, or a bundled level's name."),
    ] = None,
) -> None:
    """Draw a level. With no file, lists your own."""
    if source is None:
        launch.play(MODES, SetUp(LevelMode()))
        return
    path = level_path(source) if bundled(source) else Path(source).absolute()
    if os.path.exists(path) and is_level_file(path):
        read_any_level(path, MODES)  # to refuse a bad file before a window opens
    elif not os.path.exists(path) and path.suffix.lower() not in (SUFFIX, ".txt"):
        raise InputError(
            f"{source[:200]}: no such file. To begin a new level there, end its name in {SUFFIX}"
        )
    launch.play(MODES, Edit(LevelMode(), path))
