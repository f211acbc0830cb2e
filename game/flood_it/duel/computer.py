"""The computer in a duel's seat, at three levels."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engine.computer import Computer, Thought
from game.engine.progress import Progress
from game.engine.run import Run
from game.engine.worker import Worker
from game.flood_it.duel.position import Board, Position, position_of
from game.flood_it.duel.search import Search
from game.flood_it.game import colour_count
from systems.core.errors import check_choice, check_range
from systems.core.random import Random
from systems.flood_it.duel import turn_of


class Skill(NamedTuple):
    about: str
    effort: int = 0
    """The positions that it weighs for a move. With none, it takes the most tiles that it can."""
    slips: float = 0
    """The share of its moves in which any colour that takes a tile will do."""


SKILLS = {
    "easy": Skill("It grabs what is near, and often not the most.", slips=0.4),
    "normal": Skill("It plays for ground, and sees your next move.", effort=24, slips=0.1),
    "hard": Skill("It plays for ground, and looks about five moves ahead.", effort=1000),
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
            board = Board.of(world.geometry, start.ground, colour_count(start))
            task = partial(_choose, board, position_of(world), SKILLS[self.level], start.seed, run.frame)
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


def _choose(board: Board, position: Position, skill: Skill, seed: int, move: int, progress: Progress) -> int:
    """Its luck belongs to the move, so that after an undo the same move gets the same answer."""
    random, allowed = Random(seed, f"duellist {move}"), board.moves(position).items()
    moves = dict(sorted(allowed, key=lambda _: random.fraction()))
    if random.chance(skill.slips):
        return min(moves, key=lambda colour: moves[colour].idle_moves)
    if skill.effort:
        return Search(board, skill.effort).best_of(moves)
    return max(moves, key=lambda colour: moves[colour].other.bit_count())
