"""Walking: one cell a step, never faster than top speed, never into water."""

from components.core import Player, Position
from components.events import Action, Bumped, Stepped
from components.island import Aboard, Ground, Swimming, Walker
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World

MAX_QUEUED = 2


class Movement(System):
    def process(self, world: World) -> None:
        sent = world.events(Action)
        for entity, walker in world.query(Walker):
            for action in sent:
                if action.player == entity and world.geometry.heading(action.name, walker.facing):
                    walker.queue.append(action.name)
            if not walker.queue:
                continue
            if world.status != "playing" or world.has(entity, Aboard):
                walker.queue.clear()
            while walker.queue and world.frame >= walker.ready_at:
                _try_step(world, entity, walker, walker.queue.pop(0))
            del walker.queue[MAX_QUEUED:]


def destination(world: World, entity: int, action: str) -> int | None:
    """Where a move would take a walker now; None if it is blocked."""
    direction = world.geometry.heading(action, world.get(entity, Walker).facing)
    if direction is None:
        return None
    here = world.get(entity, Position).cell
    there = world.geometry.step(here, direction)
    wet = world.single(Ground).flooded[there]
    return None if there == here or (wet and not world.has(entity, Swimming)) else there


def _try_step(world: World, entity: int, walker: Walker, action: str) -> None:
    there = destination(world, entity, action)
    # A blocked step still turns the figure, or a dead end on hexagons could not be left by the arrows.
    walker.facing = next((side for side in ("left", "right") if action.endswith(side)), walker.facing)
    if there is None:
        world.emit(Bumped(entity))
        return
    position = world.get(entity, Position)
    world.emit(Stepped(entity, position.cell, there))
    position.cell = there
    walker.ready_at = world.frame + world.setting("frames_per_step")
    world.get(entity, Player).steps += 1


def setup(mod: Mod) -> None:
    mod.add_system(Movement)
    mod.add_setting("frames_per_step", 7, low=1)
    mod.add_sound(Bumped, "bump")
