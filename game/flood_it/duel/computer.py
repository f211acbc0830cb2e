"""The computer in a duel's seat, at three levels."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.engine.computer import Computer, Thought
from game.engine.progress import Progress
from game.engine.run import Run
from game.engine.worker import Worker
from game.flood_it.duel.position import NEARER, BarePosition, Board
from game.flood_it.duel.search import Search, lead_over_grabber
from systems.core.errors import check_choice, check_range
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.random import Random
from systems.flood_it.duel import turn_of
from systems.flood_it.painting import colour_count


class Skill(NamedTuple):
    about: str
    slips: float = 0
    """The share of its moves in which any colour that takes a tile will do."""
    plays_for_ground: bool = True
    """If not, it takes the most tiles that it can."""
    effort: int = 0
    """The positions that it weighs beyond its own move."""
    slack: int = 0
    """How much of its lead it will risk on a move that a greedy answer would make better."""


SKILLS = {
    "easy": Skill("It grabs what is near, and often not the most.", slips=0.4, plays_for_ground=False),
    "normal": Skill("It plays for ground and sees your answer, but it slips.", slips=0.2, effort=22),
    "hard": Skill("It looks four or five moves ahead, and punishes greed.", effort=600, slack=10 * NEARER),
}


class Duellist(Computer):
    def __init__(self, player: int, level: str, worker: Worker | None = None) -> None:
        super().__init__(check_range("player", player, 0, 1), check_level(level))
        self._worker = worker
        self._thought: Thought[int] | None = None

    def study(self, run: Run) -> None:
        """It begins to think, if it is its turn."""
        world, start = run.world, run.start
        if run.status != "playing" or turn_of(world) != self.player:
            return
        if not self._thought or self._thought.is_lost:
            ground = _Ground(start.grid, start.width, tuple(start.ground.tolist()), colour_count(start))
            task = partial(_choose, ground, BarePosition.of(world), SKILLS[self.level], start.seed, run.frame)
            self._thought = Thought(task, run.frame, self._worker)

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        self.study(run)
        if (thought := self._thought) and thought.is_ready(run.frame):
            self._thought = None
            yield self.player, str(thought.answer())

    def start_over(self) -> None:
        if self._thought:
            self._thought.drop()
        self._thought = None


def check_level(level: str) -> str:
    return check_choice("the computer's level", level, SKILLS)


class _Ground(NamedTuple):
    grid: str
    width: int
    tiles: tuple[int, ...]
    colours: int


@lru_cache(maxsize=1)
def _board_of(ground: _Ground) -> Board:
    geometry = shared_geometry(GRIDS[ground.grid], ground.width, len(ground.tiles) // ground.width)
    return Board(geometry, np.array(ground.tiles), ground.colours)


def _choose(
    ground: _Ground, standing: BarePosition, skill: Skill, seed: int, move: int, progress: Progress
) -> int:
    """Its luck belongs to the move, so that after an undo the same move gets the same answer."""
    board, random = _board_of(ground), Random(seed, f"duellist {move}")
    allowed = board.moves(board.position(standing)).items()
    moves = dict(sorted(allowed, key=lambda _: random.fraction()))
    if random.chance(skill.slips):
        return min(moves, key=lambda colour: moves[colour].idle_moves)
    if not skill.plays_for_ground:
        return max(moves, key=lambda colour: moves[colour].mover_tiles())
    sound = Search(board, skill.effort).sound_moves(moves, skill.slack)
    if len(sound) == 1 or not skill.slack:
        return next(iter(sound))
    return max(sound, key=lambda colour: sound[colour] + lead_over_grabber(board, moves[colour]))
