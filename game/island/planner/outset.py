"""Where the players stand when a search begins, and the frame of its first step."""

from functools import lru_cache

from components.core.world import Position
from components.island.ground import FOOT
from components.island.movement import Walker
from components.island.suit import SwimGear
from components.island.ways import Climber
from game.island.planner.forecast import Forecast
from game.island.planner.gear import gear_of
from game.island.planner.outlook import NO_CLIFFS, Outlook, Pacing
from game.island.planner.stops import Stop
from systems.core.world import World
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left


def first_stops(world: World, forecast: Forecast, pace: int) -> list[Stop]:
    """For players who have no step queued."""
    walk = Pacing(world.geometry, first_step(world), pace, least_climb(world) or NO_CLIFFS)
    outlook, stops = _outlook_of(forecast, walk), []
    for player, _, position in world.query(Walker, Position):
        suit = world.find(player, SwimGear)
        air_until = max(walk.last_step_by(world.frame + suit.frames), 0) if suit and suit.is_open else 0
        stops.append(Stop(0, position.cell, 0, gear_of(world, player), outlook, air_until))
    return stops


def least_climb(world: World) -> int | None:
    return min((climber.feet * FOOT for _, climber in world.query(Climber)), default=None)


def ready_frames(world: World) -> list[int]:
    return [max(walker.ready_at, world.frame + 1) for _, walker in world.query(Walker)]


def first_step(world: World) -> int:
    """The frame in which all can step. A piece that has appeared underfoot takes one to pick up."""
    is_underfoot = not set(player_cells(world)).isdisjoint(pieces_left(world))
    return max(world.frame + 1 + is_underfoot, *ready_frames(world))


@lru_cache(maxsize=2)
def _outlook_of(forecast: Forecast, walk: Pacing) -> Outlook:
    """Making an island searches it several times at each of two paces."""
    return Outlook.of(forecast, walk)
