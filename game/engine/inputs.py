"""Where a match's actions come from, besides single presses: held keys, a recording, a computer."""

from bisect import insort
from collections import deque
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Protocol

from game.engine.run import Run, Stamped


class InputSource(Protocol):
    def actions(self, run: Run) -> Iterable[tuple[int, str]]:
        """Asked before each frame, for each player's action in it. It only reads the run."""


class Script:
    """Actions that are known beforehand, as in a replay or a planned route. Each is given at its frame."""

    def __init__(self, actions: Iterable[Stamped] = ()) -> None:
        self.waiting = deque(sorted(actions, key=itemgetter(0)))

    def add(self, action: Stamped) -> None:
        insort(self.waiting, action, key=itemgetter(0))

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        while self.waiting and self.waiting[0][0] <= run.frame:
            yield self.waiting.popleft()[1:]
