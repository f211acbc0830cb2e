"""Walking: one cell a step, never faster than top speed, never into water."""

from components.core.events import Action
from components.core.start import PLAYER
from components.core.world import Player, Position
from components.island.movement import Bumped, Stepped, Swimming, Walker
from components.island.rescue import Aboard
from components.island.ways import Blocked, Climber, Deck, Link, StepCost, Unsafe, Vessel
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.teams import is_playing, players_of
from systems.core.world import World
from systems.island.ways import end_of_step, frames_onto

MAX_QUEUED = 2


class Movement(System):
    def process(self, world: World) -> None:
        sent, moving = world.events(Action), []
        for entity, walker in world.query(Walker):
            for action in sent:
                if action.player == entity and world.geometry.heading(action.name, walker.facing):
                    walker.queue.append(action.name)
            if walker.queue:
                moving.append(entity)
        for entity in world.in_turn(moving):
            walker = world.get(entity, Walker)
            if not is_playing(world, entity) or world.has(entity, Aboard):
                walker.queue.clear()
            while walker.queue and world.frame >= walker.ready_at:
                _try_step(world, entity, walker, walker.queue.pop(0))
            del walker.queue[MAX_QUEUED:]


def player_cells(world: World) -> list[int]:
    return [position.cell for _, _, position in world.query(Player, Position)]


def cells_by_player(world: World) -> dict[int, int]:
    """By index, for what must go on when a mod has taken a player away."""
    return {player.index: position.cell for _, player, position in world.query(Player, Position)}


def player_entity(world: World, index: int) -> int:
    return world.query(Player)[index][0]


def destination(world: World, entity: int, action: str) -> int | None:
    """Where a move would take a walker now; None if it is blocked."""
    direction = world.geometry.heading(action, world.get(entity, Walker).facing)
    return end_of_step(world, entity, world.cell_of(entity), direction) if direction else None


def _try_step(world: World, entity: int, walker: Walker, action: str) -> None:
    there, direction = destination(world, entity, action), world.geometry.heading(action, walker.facing) or ""
    # A blocked step still turns the figure, or a dead end on hexagons could not be left by the arrows.
    walker.facing = next((side for side in ("left", "right") if action.endswith(side)), walker.facing)
    if there is None:
        world.emit(Bumped(entity, direction))
        return
    position = world.get(entity, Position)
    world.emit(Stepped(entity, position.cell, there, direction))
    position.cell = there
    walker.ready_at = world.frame + frames_onto(world, there, world.setting("frames_per_step"))
    world.get(entity, Player).steps += 1


def _put_player(world: World, cell: int) -> None:
    world.spawn(Player(len(world.query(Player))), Position(cell), Walker())


def _steps_of(world: World, team: int) -> int:
    return sum(world.get(player, Player).steps for player in players_of(world, team))


def setup(mod: Mod) -> None:
    mod.add_component(Walker, Link, Climber, Vessel)
    mod.add_component(Swimming, StepCost, Blocked, Unsafe, Deck, stacks=True)
    mod.add_thing(PLAYER, _put_player)
    mod.add_score(_steps_of)
    mod.add_system(Movement, name="movement", phase="moves")
    mod.add_setting("frames_per_step", 7, low=1, high=1_000_000)
    mod.add_sound(Bumped, "bump")


FEATURE = Feature("movement", setup, order=40)
