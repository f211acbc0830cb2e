"""`floodline level check`."""

from typing import Annotated

import typer

from game.cli.solve import progress_bar
from game.island.levels.checking import findings, solved
from game.island.levels.reading import level_from
from game.island.levels.writing import text_of
from game.storage.charts import level_path
from game.storage.files import write_atomically
from game.storage.level_text import MAX_BYTES, sheet_of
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
