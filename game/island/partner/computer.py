"""The computer partner: it plans for both, plays its own part, and plans again when the person differs."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import median_low

from components.core.world import Position
from components.island.engines import Heavy
from components.island.floundering import Floundering
from components.island.ways import Vessel
from components.island.winches import Winch
from game.engine.computer import Computer, Thought
from game.engine.match import Match
from game.engine.run import Run
from game.engine.worker import Worker
from game.island.controls import ready_walker
from game.island.dodging import Reflex
from game.island.partner.following import Following
from game.island.partner.remarks import remark_on
from game.island.partner.thinking import Answer, Question, answer_to
from game.island.planner.routes import paces
from systems.island.movement import player_cells, player_entity

THINKING_FRAMES, REST_FRAMES = 15, 20
"""A thought takes at least so long, and the next begins no sooner after it."""
SLOWER_THAN_TOP = 2
"""Frames a step. It hurries only to make up lost time, or when nothing less will do."""
ASTRAY = 3
"""Cells between the person and where they were expected."""
OVERDUE, IDLE, LONGEST_DELAY = 45, 90, 480
"""Frames: of its own lateness; of the person's standing still; and the most of that which is planned for."""
SAFE_TO_STAND = 240
"""Frames. Having walked off a new route while making it, it stops to think again, but only on such ground."""


class Partner(Computer):
    def __init__(self, match: Match, player: int, worker: Worker | None = None) -> None:
        super().__init__(player)
        self._match, self._worker, self._person = match, worker, 1 - player
        self._thought: Thought[Answer] | None = None
        self.start_over()

    def start_over(self) -> None:
        self._drop_thought()
        self._forecast, par = self._match.foresight, self._match.run.start.par
        self._order = list(par.solution) if par else []
        self._part: Following | None = None
        self._asked_at = self._latency = 0
        self._is_stuck, self._next_thought, self._floundering = False, 0, 0
        self._steps: list[tuple[int, int]] = []
        """The person's latest: a frame and a cell."""
        self.heading, self.remark = [], ""

    def study(self, run: Run) -> None:
        self._think(run, 0)
        self._show(run)

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        if run.status != "playing":
            self.heading, self.remark = [], ""
            return
        self._think(run, THINKING_FRAMES)
        reflex = Reflex(run.world, player_entity(run.world, self.player), self._forecast)
        move = self._part.upcoming if self._part else None
        is_barred = move and move.end != move.origin and reflex.forbids(move.end)
        if self._part and not is_barred and (action := self._part.action(run)):
            if action in run.rules.actions:
                self._drop_thought()  # it was of an island on which this had not been done
            yield self.player, action
        elif step := self._last_moment_escape(run, reflex):
            self._drop_thought()
            self._part, self._next_thought = None, 0
            yield self.player, step
        self._show(run)

    def _last_moment_escape(self, run: Run, reflex: Reflex) -> str | None:
        """None while its route is about to take it off the cell anyway."""
        move = self._part.upcoming if self._part else None
        is_leaving = move and run.frame <= move.frame + SLOWER_THAN_TOP and reflex.outlasts(move.frame)
        return None if is_leaving or ready_walker(run, self.player) is None else reflex.escape()

    def _think(self, run: Run, frames: int) -> None:
        self._watch(run)
        if self._thought and self._thought.is_lost:
            self._thought = None
        if not self._thought and self._is_time_to_think(run):
            task = partial(answer_to, self._question(run), self._match.position())
            self._thought, self._asked_at = Thought(task, run.frame + frames, self._worker), run.frame
        if self._thought and self._thought.is_ready(run.frame):
            thought, self._thought, self._latency = self._thought, None, run.frame - self._asked_at
            self._take_up(run, thought.answer())

    def _watch(self, run: Run) -> None:
        cell, floundering = player_cells(run.world)[self._person], len(run.world.query(Floundering))
        if not self._steps or cell != self._steps[-1][1]:
            self._steps = [*self._steps[-8:], (run.frame, cell)]
        if floundering > self._floundering:
            self._drop_thought()
            self._next_thought = 0
        self._floundering = floundering

    def _is_time_to_think(self, run: Run) -> bool:
        if run.frame < self._next_thought:
            return False
        if not self._part or self._is_stuck or self._floundering:
            return True
        route, move = self._part.route, self._part.upcoming
        is_overdue = run.frame > (move.frame if move else route.end) + OVERDUE
        return (
            is_overdue or self._is_astray(run) or not (self._forecast and self._forecast.holds_for(run.world))
        )

    def _is_astray(self, run: Run) -> bool:
        assert self._part
        route = self._part.route
        path = route.paths[self._person]
        expected = path[min(max(route.step_at(run.frame), 0), len(path) - 1)]
        return run.world.geometry.distance(expected, self._steps[-1][1]) >= ASTRAY

    def _question(self, run: Run) -> Question:
        (top, promised), (since, cell) = paces(run.start), self._steps[-1]
        gaps = [later - earlier for (earlier, _), (later, _) in pairwise(self._steps)] or [promised]
        pace = max(min(median_low(gaps), promised), top + SLOWER_THAN_TOP)
        posts = (
            place.cell for kind in (Winch, Heavy, Vessel) for _, _, place in run.world.query(kind, Position)
        )
        # The longer they have stood about, the longer they may; so it takes on what it can of their work.
        idle = run.frame - since if run.frame - since >= IDLE and cell not in posts else 0
        delay = min(idle, LONGEST_DELAY)
        is_on_course = self._part and cell in self._part.route.paths[self._person] and not idle
        # With no plan, it stands still while it thinks.
        own = 0 if self._part else min(self._latency, OVERDUE)
        delays = (own, delay) if self._person else (delay, own)
        return Question(self._forecast, self._order, pace, delays, may_swap_errands=not is_on_course)

    def _take_up(self, run: Run, answer: Answer) -> None:
        """With no new route it keeps to the old, since the person may yet come back to that."""
        self._forecast, self._order, self._is_stuck = answer.forecast, answer.order, not answer.route
        self._next_thought = run.frame + REST_FRAMES * (3 if self._is_stuck else 1)
        if not answer.route:
            return
        here, gap = player_cells(run.world)[self.player], min(answer.route.pace, paces(run.start)[0] + 1)
        part = Following(answer.route, self.player, gap)
        part.next_step = self._part.next_step if self._part else 0
        if part.join_at(here):
            self._part = part
        elif answer.forecast.next_frame(here, run.frame, wet=True) > run.frame + SAFE_TO_STAND:
            self._part, self._next_thought = None, 0

    def _show(self, run: Run) -> None:
        self.heading = self._part.heading if self._part else []
        self.remark = remark_on(run.world, self.player, self._part, self._is_stuck)

    def _drop_thought(self) -> None:
        if self._thought:
            self._thought.drop()
        self._thought = None
