"""Measures the Flood It solver on a list of boards, beside Tatham's where that is installed."""

import math
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.bench.board_bots import Grabber
from game.engine.progress import Progress, unwatched
from game.engine.seeds import seed_number
from game.flood_it.board_files import DIGITS, Board
from game.flood_it.solver import Effort, proves_best, review, solve
from systems.core.random import Random

TATHAM_SAMPLE = 200
"""Boards that Tatham's solver is timed on, at most."""
TATHAM_COLOURS = range(3, 11)
TATHAM_TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Score:
    moves: int
    proven: int
    seconds_a_board: float
    """Processor time."""
    slowest_seconds: float


@dataclass(frozen=True)
class InPlay:
    """What the window asks of the solver besides par. Times are the processor's."""

    is_par_proven: bool
    seconds_to_prove: float
    seconds_to_review: float
    verdicts_proven: list[bool]


def random_boards(count: int, width: int, height: int, colours: int, seed: str) -> list[Board]:
    random = Random(seed_number(seed), "solver benchmark")
    return [
        Board(width, height, bytes(random.integers(0, colours - 1, width * height).tolist()), tuple(DIGITS))
        for _ in range(count)
    ]


def measure(boards: Sequence[Board], effort: Effort, progress: Progress = unwatched) -> Score:
    moves, proven, seconds = 0, 0, []
    for done, board in enumerate(boards):
        progress(done / len(boards))
        started = time.process_time()
        solution = solve(*board.arrays(), effort)
        seconds.append(time.process_time() - started)
        moves += len(solution.moves)
        proven += solution.proven
    return Score(moves, proven, sum(seconds) / len(boards), max(seconds))


def greedy_moves(boards: Sequence[Board]) -> int:
    return sum(Grabber(*board.arrays()).moves_taken(1) for board in boards)


def measure_in_play(board: Board) -> InPlay:
    """The game that is reviewed takes the biggest capture each time."""
    tiles, terrain = board.arrays()
    par, played = solve(tiles, terrain, "par").moves, Grabber(tiles, terrain).line(1)
    started = time.process_time()
    is_proven = proves_best(tiles, terrain, par)
    between = time.process_time()
    verdicts = review(tiles, terrain, played, known=par)
    return InPlay(is_proven, between - started, time.process_time() - between, [it.proven for it in verdicts])


def peak_megabytes() -> float | None:
    """The most memory that this process has held; None where the system does not say."""
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1 << 20 if sys.platform == "darwin" else 1024
    )


def total_limit(boards: Sequence[Board]) -> int | None:
    """The sum of the boards' move limits, if each has one."""
    limits = [board.limit for board in boards if board.limit is not None]
    return sum(limits) if len(limits) == len(boards) else None


def find_tatham() -> str | None:
    """Debian puts it in /usr/games, which is not on every PATH."""
    return shutil.which("sgt-flood") or shutil.which("sgt-flood", path="/usr/games")


def time_tatham(program: str, boards: Sequence[Board]) -> float | None:
    """Its processor seconds a board; None if it fails, or cannot make such boards.

    It solves only boards of its own making, so it is timed on random ones of the same sizes and colours.
    """
    sample = boards[:: math.ceil(len(boards) / TATHAM_SAMPLE)]
    kinds = Counter((board.width, board.height, len(set(board.tiles))) for board in sample)
    before = _children_seconds()
    for (width, height, colours), count in kinds.items():
        if colours not in TATHAM_COLOURS or any(board.terrain for board in sample):
            return None
        command = [program, "--generate", str(count), f"{width}x{height}c{colours}m0#floodline"]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=TATHAM_TIMEOUT_SECONDS)
        except (OSError, subprocess.SubprocessError):
            return None
    return (_children_seconds() - before) / len(sample) or None


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system
