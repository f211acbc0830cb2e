"""The computer as a rival: it walks the legs that it has chosen, as a person would, and thinks as it goes."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from components.core.start import PLAYER
from components.core.teams import Absent
from components.core.world import Player, Position
from components.island.carrying import Carrier
from components.island.ground import Ground
from components.island.hand_tools import Tool
from components.island.movement import Swimming, Walker
from components.island.pickup import Target
from components.island.rivals import Racer
from components.island.suit import SwimGear
from game.engine.computer import Computer, Thought
from game.engine.match import Match
from game.engine.run import Run
from game.engine.worker import Worker
from game.island.dodging import Reflex
from game.island.planner.forecast import forecast_of
from game.island.race.judgement import Intent, Leg, Question, decide
from game.island.race.sight import sight_of
from game.island.race.styles import STYLES
from systems.core.errors import InputError, check_choice, check_range
from systems.core.random import Random
from systems.core.world import World
from systems.island.kit import KIT
from systems.island.movement import destination, player_cells, player_entity
from systems.island.pickup import pieces_left
from systems.island.ways import is_awash
from systems.island.worksite import tool_change

SECOND_THOUGHTS = 100
"""Frames. With nothing new to see, it still looks this often at where its rival is going."""
TOO_LATE = 30
"""Frames after an answer was due."""
SPARE_FRAMES = 20
GLANCE, REMEMBERED = 6, 10
"""It takes in the island once in so many frames, and remembers its rival's place at that many glances."""


class Rival(Computer):
    def __init__(self, match: Match, player: int, level: str, worker: Worker | None = None) -> None:
        if not match.run.world.query(Racer) or match.run.start.players != 2:
            raise InputError("the computer can be a rival only in a race for two")
        super().__init__(check_range("player", player, 0, 1), level)
        self.style = STYLES[check_choice("the computer's level", level, STYLES)]
        self._worker, self._forecast = worker, forecast_of(match.run) if match.run.rules.rule_mods else None
        self._thought: Thought[Intent] | None = None
        self.start_over()

    def start_over(self) -> None:
        self._drop_thought()
        self.piece: int | None = None
        """The cell of the piece that it is going for."""
        self._legs: deque[Leg] = deque()
        self._presses: deque[str] = deque()
        self._rival_trail: deque[int] = deque(maxlen=REMEMBERED)
        self._random: Random | None = None
        self._own_state: object = None
        self._scene: object = None
        self._direction, self._ready_at, self._thinks_at = "", 0, 0

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        frame = run.frame
        if (frame < self._ready_at and frame % GLANCE) or run.status != "playing":
            return
        world = run.world
        entity = player_entity(world, self.player)
        if world.has(entity, Absent):
            self.start_over()
            return
        self._think(world, entity)
        is_ready = frame >= self._ready_at and world.get(entity, Walker).ready_at <= frame + 1
        if is_ready and (action := self._safe_action(world, entity)):
            self._pause_after(world, action)
            yield self.player, action

    def _think(self, world: World, entity: int) -> None:
        frame, hands = world.frame, world.get(entity, Carrier)
        if frame % GLANCE == 0 or not self._rival_trail:
            self._rival_trail.append(world.query(Player, Position)[1 - self.player][2].cell)
        has_suit, swims = world.has(entity, SwimGear), world.has(entity, Swimming)
        own_state = hands.piece, world.find(entity, Tool), has_suit, swims
        if own_state != self._own_state or (self._thought and self._thought.is_lost):
            self._drop_thought()  # it would be about errands that have been done
            self._own_state, self._thinks_at = own_state, frame
        if self._presses or (self._legs and self._legs[0].swims and swims):
            return  # what it has begun with a tool or a suit, it sees through
        if self._thought:
            if self._thought.is_ready(frame):
                self._take_up(world, self._thought.answer(), frame - self._thought.due)
            return
        scene = world.single(Ground).revision, len(world.query(Target, Position))
        if frame >= self._thinks_at or scene != self._scene:
            question = Question(sight_of(world, self.player), self.style, self.piece, self._rival_trail[0])
            due = frame + self.style.reaction + self._dice(world).integer(0, self.style.reaction // 2)
            self._thought = Thought(partial(decide, question), due, self._worker)
            self._scene, self._thinks_at = scene, due + SECOND_THOUGHTS * (1 if self.style.spite else 2)

    def _take_up(self, world: World, intent: Intent, lateness: int) -> None:
        """A change of mind made from far back along the way would only have it turn to and fro."""
        self._thought = None
        is_on_its_way = bool(self._legs) and self.piece in pieces_left(world)
        if not (lateness > TOO_LATE and is_on_its_way and intent.piece != self.piece):
            self._legs, self.piece = deque(intent.legs), intent.piece

    def _safe_action(self, world: World, entity: int) -> str | None:
        """It walks less evenly than a plan does, so it allows a hazard more time."""
        reflex = Reflex(world, entity, self._forecast, spare=2 * self.style.reaction + SPARE_FRAMES)
        if step := reflex.escape():
            return step
        action = self._next_action(world, entity)
        end = destination(world, entity, action) if action else None
        return None if end is not None and reflex.forbids(end) else action

    def _next_action(self, world: World, entity: int) -> str | None:
        here = world.cell_of(entity)
        while self._legs and self._legs[0].goal == here and not self._presses:
            self._presses.extend(self._legs.popleft().then)
        if self._presses:
            self._drop_thought()
            if _would_work(world, entity, self._presses[0]):
                return self._presses.popleft()
            self._presses.clear()
            self._legs.clear()
        if self._legs and (step := self._step_along(world, entity, self._legs[0])):
            return step
        if self._legs:  # its way is shut
            self._legs.clear()
            self._thinks_at = world.frame
        self._thinks_at = min(self._thinks_at, world.frame + self.style.reaction)
        return _way_out(world, entity) if is_awash(world, here) else None

    def _step_along(self, world: World, entity: int, leg: Leg) -> str | None:
        """Straight on if it can, as a held key goes."""
        geometry, here = world.geometry, world.cell_of(entity)
        steps = {way: leg.guide.item(geometry.step(here, way)) for way in geometry.directions}
        nearer = [way for way, its in steps.items() if its < leg.guide.item(here)]
        free = [way for way in nearer if destination(world, entity, way) is not None]
        if self._direction in free:
            return self._direction
        if free:
            return self._dice(world).choice(free)
        suit = world.find(entity, SwimGear)
        return "swim" if nearer and leg.swims and suit and not suit.is_open else None

    def _pause_after(self, world: World, action: str) -> None:
        dice, style = self._dice(world), self.style
        frames = world.setting("frames_per_step", "movement") * style.pace // 10 + dice.integer(-2, 1)
        if action != self._direction and not world.has(player_entity(world, self.player), Swimming):
            frames += dice.integer(1, style.reaction) if dice.chance(style.dawdling) else 1
        self._direction, self._ready_at = action, world.frame + frames

    def _dice(self, world: World) -> Random:
        """Named by where it began, and not by its seat."""
        if not self._random:
            self._random = Random(
                world.start.seed, f"rival {world.start.cells_of(PLAYER)[self.player]} {world.frame}"
            )
        return self._random

    def _drop_thought(self) -> None:
        if self._thought:
            self._thought.drop()
        self._thought = None


def _would_work(world: World, entity: int, action: str) -> bool:
    """The ground may not be as it was foreseen."""
    tool, suit = world.find(entity, Tool), world.find(entity, SwimGear)
    if action == "build":
        if not (tool and (change := tool_change(world, entity))):
            return False
        return tool.kind == KIT or set(player_cells(world)).isdisjoint(change.cells)  # it drowns nobody
    if action == "swim":
        return not (suit and suit.is_open)
    return tool is not None and (destination(world, entity, action) is None) == (tool.kind == KIT)


def _way_out(world: World, entity: int) -> str | None:
    """Of the water: onto the highest dry cell beside it."""
    heights, ends = world.single(Ground).heights, {}
    for way in world.geometry.directions:
        if (end := destination(world, entity, way)) is not None and not is_awash(world, end):
            ends[way] = int(heights[end])
    return max(ends, key=ends.__getitem__, default=None)
