"""Boarding the helicopter, which leaves when a team has done all else and is aboard."""

from components.core.teams import Won
from components.core.world import Player, Position
from components.island.ground import Ground
from components.island.rescue import HELICOPTER, Aboard, Boarded, Helicopter
from components.island.roles import Role
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.teams import is_playing, objectives_left, players_of
from systems.core.world import World


class Rescue(System):
    def process(self, world: World) -> None:
        for helicopter, _, pad in world.query(Helicopter, Position)[:1]:
            for player, _, position in world.query(Player, Position):
                if position.cell == pad.cell and not world.single(Ground).flooded[pad.cell]:
                    _board(world, player, helicopter)


def _board(world: World, player: int, helicopter: int) -> None:
    team, was_aboard = world.team_of(player), world.has(player, Aboard)
    if (was_aboard and not _has_everyone(world, helicopter, team)) or not is_playing(world, player):
        return
    if world.has(player, Role) and not _is_reached(world, helicopter, team):
        return  # the other may yet need a winch held, or a hand out of the water
    if all(objective == helicopter for objective in objectives_left(world, team)):
        if not was_aboard:
            world.add(player, Aboard())
            world.emit(Boarded(player))
        if _has_everyone(world, helicopter, team):
            world.win(player)


def helicopter_cell(world: World) -> int:
    """If a mod has taken it away, where it would have stood."""
    found = world.query(Helicopter, Position)
    return found[0][2].cell if found else world.start.cells_of(HELICOPTER)[0]


def has_helicopter(world: World) -> bool:
    return bool(world.query(Helicopter, Position))


def _has_everyone(world: World, helicopter: int, team: int) -> bool:
    pad = world.cell_of(helicopter)
    for player, _, position in world.query(Player, Position):
        if (position.cell != pad or not world.has(player, Aboard)) and world.team_of(player) == team:
            return False
    return True


def _is_reached(world: World, helicopter: int, team: int) -> bool:
    return all(world.cell_of(player) == world.cell_of(helicopter) for player in players_of(world, team))


def setup(mod: Mod) -> None:
    mod.add_component(Helicopter)
    mod.add_component(Aboard, stacks=True)
    mod.add_thing(HELICOPTER, lambda world, cell: world.spawn(Helicopter(), Position(cell)))
    mod.add_objective(Helicopter, _is_reached)
    mod.add_system(Rescue, name="rescue", phase="results")
    mod.add_sound(Boarded, "board")
    mod.add_sound(Won, "takeoff")


FEATURE = Feature("rescue", setup, order=60)
