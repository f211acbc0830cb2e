"""What the view remembers of recent events: where figures have glided to, the shake, the dust."""

import math
import random
from collections.abc import Callable

from components.core.events import Burst, Notice, Refused, Shake
from components.core.teams import Won
from components.core.world import Player, Position
from components.island.engineer import Built
from components.island.engines import Lifted
from components.island.flooding import Flooded
from components.island.ground import FOOT, Ground, GroundChanged
from components.island.movement import Bumped, Stepped, Swimming
from components.island.pulling_out import PulledOut
from components.island.rafts import Sailing
from game.engine.run import Run
from game.island.crew import title_of
from game.island.scenery.layout import Point, centre_of
from game.ui.particles import Particles
from game.ui.services import Ui
from systems.core.teams import winner_of
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.rescue import helicopter_cell
from systems.island.ways import is_awash

FARTHEST_GLIDE = 4
SLOWEST_GLIDE = 30  # frames a cell
SPRAYS = 10
SHINING = ("fire", "sparkle", "confetti")
"""The bursts that show in the dark."""
HOLLOW_CELLS = 12
RISE_SECONDS = 0.55
PULL_SECONDS, LIFT_SECONDS = 0.45, 0.8


class Effects:
    def __init__(self, ui: Ui, frames_per_step: int) -> None:
        self._ui = ui
        self._cells_a_second = FRAMES_PER_SECOND / min(frames_per_step, SLOWEST_GLIDE)
        self.time = 0.0
        self.particles = Particles()
        self.is_lit: Callable[[int], bool] = lambda cell: True
        self.rising: list[tuple[float, list[int]]] = []
        self.pulls: dict[int, tuple[float, PulledOut]] = {}
        """By the player who is being pulled out, with when that began."""
        self.lifts: list[tuple[float, int]] = []
        """When each engine that is in the air was lifted, and from which cell."""
        self.leftward: set[object] = set()
        self._places: dict[object, tuple[Point, Point]] = {}  # where each figure is drawn, and its goal
        self._shake = (0.0, 0.0)

    @property
    def jolt(self) -> Point:
        until, strength = self._shake
        size = 0 if self._ui.still else 7 * strength * min(max(until - self.time, 0) * 2, 1)
        return math.sin(self.time * 71) * size, math.cos(self.time * 53) * size

    def place_of(self, figure: object, goal: Point) -> Point:
        """Where to draw a figure that is really at `goal`."""
        place = self._places.get(figure, (goal, goal))[0]
        place = goal if math.dist(place, goal) > FARTHEST_GLIDE else place
        if abs(goal[0] - place[0]) > 0.1:
            (self.leftward.add if goal[0] < place[0] else self.leftward.discard)(figure)
        self._places[figure] = (place, goal)
        return place

    def update(self, seconds: float, speed: float) -> None:
        self.time += seconds
        self.rising = [rise for rise in self.rising if self.time - rise[0] < RISE_SECONDS]
        self.pulls = {who: it for who, it in self.pulls.items() if self.time - it[0] < PULL_SECONDS}
        self.lifts = [lift for lift in self.lifts if self.time - lift[0] < LIFT_SECONDS]
        for figure, (place, goal) in self._places.items():
            if gap := math.dist(place, goal):
                share = min(self._cells_a_second * speed * seconds * max(gap, 1) / gap, 1)
                moved = place[0] + (goal[0] - place[0]) * share, place[1] + (goal[1] - place[1]) * share
                self._places[figure] = (goal if share == 1 else moved, goal)

    def react(self, run: Run, events: list[object], *, aloud: bool = True) -> None:
        if aloud:
            self._ui.audio.play_events(run.rules, events)
        for event in events:
            match event:
                case Notice(text, urgent) if aloud and run.world.ended_at in (None, run.frame):
                    self._ui.toasts.report(str(text), urgent)
                case Refused(player, reason) if aloud:
                    who = run.world.find(player, Player) if run.start.players > 1 else None
                    whose = f"{title_of(run.world, who.index)}: " if who else ""
                    self._ui.toasts.report(f"{whose}{reason}")
                case Burst(cell, kind):
                    self.burst(run, kind, cell)
                case Shake(seconds, strength):
                    self._shake = (self.time + seconds, min(strength, 3))
                case Stepped(player, origin, _):
                    self._step(run, player, origin, aloud)
                case Bumped(player, direction) if aloud:
                    self._bump(run, player, direction)
                case Flooded():
                    self._flood(run, event, aloud)
                case GroundChanged(cells):
                    if len(cells) and run.frame % 3 == 0:
                        self.burst(run, "dust", int(random.choice(cells)))
                case Built():
                    changes = [it for it in events[: events.index(event)] if isinstance(it, GroundChanged)]
                    self.rising += [(self.time, it.cells.tolist()) for it in changes[-1:]]
                case PulledOut(player) if not self._ui.still:
                    self.pulls[player] = self.time, event
                case Lifted(cell) if not self._ui.still:
                    self.lifts.append((self.time, cell))
                case Won():
                    self.burst(run, "confetti", _scene_of_the_win(run.world))

    def burst(self, run: Run, kind: str, cell: int) -> None:
        if not self._ui.still and (kind in SHINING or self.is_lit(cell)):
            self.particles.burst(kind, centre_of(run.world.geometry, cell), self.time)

    def _step(self, run: Run, player: int, origin: int, aloud: bool) -> None:
        in_water = is_awash(run.world, origin)
        self.burst(run, "spray" if in_water else "step", origin)
        if aloud and not run.world.has(player, Sailing):
            self._ui.audio.play("stroke" if in_water else "step", random.uniform(0.9, 1.1))

    def _bump(self, run: Run, player: int, direction: str) -> None:
        world = run.world
        if direction and world.has(player, Swimming) and not world.has(player, Sailing):
            here = world.cell_of(player)
            if world.geometry.step(here, direction) == here:
                self._ui.toasts.report("The current is too strong further out")

    def _flood(self, run: Run, event: Flooded, aloud: bool) -> None:
        cells = event.cells
        depths = run.world.single(Ground).water_mark - run.world.single(Ground).heights[cells] // FOOT
        gush = int((depths > 1).sum()) >= HOLLOW_CELLS
        for _ in range(min(len(cells) // 8, SPRAYS)):
            self.burst(run, "spray", int(random.choice(cells)))
        if gush and aloud and not run.world.events(GroundChanged):
            self._ui.audio.play("gush")


def _scene_of_the_win(world: World) -> int:
    winners = (at.cell for _, it, at in world.query(Player, Position) if it.index == winner_of(world))
    return next(winners, helicopter_cell(world))
