"""`floodline solve`: solve Flood It boards with no window."""

import json
from contextlib import closing
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from game.cli.progress import progress_bar
from game.engine.spreading import MOST_PROCESSES, spread, usable_processes
from game.flood_it.board_files import Board, located, read_boards
from game.flood_it.jobs import solution_of
from game.flood_it.levels.solving import boards_or_level
from game.flood_it.solver import Solution
from systems.core.errors import check_range

BYTES_A_JOB = 1 << 30
"""Several times what the widest proof takes, which leaves most of the memory to other programs."""
SOURCE_HELP = (
    "A file of boards, a level, a Ladder board's name, a game ID of Tatham's Flood (WxH:digits), "
    "or - for standard input."
)


class EffortChoice(StrEnum):
    HINT = "hint"
    PAR = "par"
    PROVE = "prove"


def solve(
    source: Annotated[str, typer.Argument(metavar="FILE|NAME|ID|-", help=SOURCE_HELP)],
    effort: Annotated[
        EffortChoice, typer.Option(case_sensitive=False, help="How hard to search; prove is the slowest.")
    ] = EffortChoice.PAR,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a board.")] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Boards to solve at once; by default, one for each core.")
    ] = None,
) -> None:
    """Solve Flood It boards, and print a line for each, in order."""
    processes = (
        usable_processes(BYTES_A_JOB) if jobs is None else check_range("jobs", jobs, 1, MOST_PROCESSES)
    )
    boards = read_boards(located(source), boards_or_level)
    tasks = [partial(solution_of, board, effort.value) for board in boards]
    with progress_bar("Solving") as progress, closing(spread(tasks, processes, progress)) as solutions:
        for number, (board, solution) in enumerate(zip(boards, solutions, strict=True), 1):
            label = f"board {number}, " if len(boards) > 1 else ""
            print(_as_json(board, solution) if as_json else label + _in_words(board, solution), flush=True)


def _as_json(board: Board, solution: Solution) -> str:
    moves = [board.spelling[colour] for colour in solution.moves]
    return json.dumps({"moves": moves, "count": len(moves), "proven": solution.proven})


def _in_words(board: Board, solution: Solution) -> str:
    size, count = f"{board.width}x{board.height}", len(solution.moves)
    if not count:
        return f"{size}: already flooded"
    moves = " ".join(board.spelling[colour] for colour in solution.moves)
    standing = "proven best" if solution.proven else "best found"
    return f"{size}: {count} {'move' if count == 1 else 'moves'} ({standing}): {moves}"
