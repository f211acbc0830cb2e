"""`floodline level check` and `floodline edit`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from game.cli.solve import progress_bar
from game.island.levels.checking import findings, solved
from game.island.levels.mode import LevelMode
from game.island.levels.reading import level_from, read_level
from game.island.levels.writing import text_of
from game.modes import MODES
from game.screens import launch
from game.screens.requests import Edit, SetUp
from game.storage.charts import bundled, level_path
from game.storage.files import write_atomically
from game.storage.level_text import MAX_BYTES, SUFFIX, is_level_file, sheet_of
from game.storage.text import read_text
from systems.core.errors import InputError


def check(
    source: Annotated[str, typer.Argument(metavar="FILE|NAME", help="A level's file, or a bundled level.")],
    solve: Annotated[
        bool,
        typer.Option("--solve", help="Store the planner's runs in the file, unless its own are as good."),
    ] = False,
) -> None:
    """Replay a level's solution and give its par. Exits with 1 if a run that it carries does not win."""
    path = level_path(source)
    text = read_text(path, MAX_BYTES)
    try:
        level = level_from(sheet := sheet_of(text))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if solve:
        with progress_bar("Solving") as progress:
            better = solved(level, progress)
        if (better.solution, better.rescue) != (level.solution, level.rescue):
            write_atomically(path, (text := text_of(better)).encode())
            level, sheet = better, sheet_of(text)
    with progress_bar("Checking") as progress:
        found = list(findings(sheet, level, progress))
    print(f"{level.name}: {level.width} × {level.height}, {level.grid}, {level.difficulty}")
    for finding in found:
        print(f"{path}: {finding.text}" if finding.is_a_mistake else finding.text)
    if any(finding.is_a_mistake for finding in found):
        raise typer.Exit(1)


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
        read_level(path, may_be_unfinished=True)  # to refuse a bad file before a window opens
    elif not os.path.exists(path) and path.suffix.lower() not in (SUFFIX, ".txt"):
        raise InputError(
            f"{source[:200]}: no such file. To begin a new level there, end its name in {SUFFIX}"
        )
    launch.play(MODES, Edit(LevelMode(), path))
