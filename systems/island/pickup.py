"""Picking up targets by walking over them."""

from components.core.events import Burst, Notice
from components.core.world import Look, Player, Position
from components.island.carrying import Carrier
from components.island.engines import Heavy
from components.island.pickup import PIECE, Collected, Repaired, Target
from components.island.rescue import Helicopter
from components.island.sunken_pieces import Sunken
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.teams import is_playing, players_of
from systems.core.world import World
from systems.island.ways import vessel_at

PIECE_SPRITES = 5


class Pickup(System):
    def process(self, world: World) -> None:
        targets = world.query(Target, Position)
        for _, _, standing in world.query(Player, Position):
            for _, _, position in targets:
                if position.cell == standing.cell:
                    _collect(world)
                    return


def _collect(world: World) -> None:
    players = [entity for entity, _, _ in world.query(Player, Position)]
    standing = {world.cell_of(entity): entity for entity in world.in_turn(players)}
    for entity, target, position in world.query(Target, Position):
        is_too_deep = world.has(entity, Sunken) and vessel_at(world, position.cell) is not None
        if position.cell in standing and is_playing(world, standing[position.cell]) and not is_too_deep:
            if world.has(entity, Heavy) and not has_help(world, standing[position.cell]):
                continue
            if target.required and world.has(standing[position.cell], Carrier):
                continue
            sprite = sprite_of(world, entity)
            world.despawn(entity)
            world.emit(Collected(standing[position.cell], position.cell, target.kind))
            world.emit(Burst(position.cell, "sparkle"))
            if target.required:
                _fit(world, sprite)


def sprite_of(world: World, piece: int) -> str:
    return look.sprite if (look := world.find(piece, Look)) else "piece0"


def has_help(world: World, player: int) -> bool:
    """Whether another of their team is on the same cell, or next to it."""
    here = world.cell_of(player)
    near, team = (here, *world.geometry.around(here)), players_of(world, world.team_of(player))
    return any(other != player and world.cell_of(other) in near for other in team)


def pieces_left(world: World) -> list[int]:
    """The cells of the targets that must still be collected."""
    return [position.cell for _, target, position in world.query(Target, Position) if target.required]


def _fit(world: World, sprite: str) -> None:
    for _, helicopter in world.query(Helicopter):
        helicopter.fitted.append(sprite)
    if not pieces_left(world):
        world.emit(Repaired())
        if world.query(Helicopter):
            world.emit(Notice("That is every piece. Get to the helicopter!"))


def _put_piece(world: World, cell: int) -> None:
    world.spawn(Target(), Position(cell), Look(f"piece{len(world.query(Target)) % PIECE_SPRITES}"))


def _is_not_needed(world: World, target: int, team: int) -> bool:
    return not (world.get(target, Target).required and world.has(target, Position))


def setup(mod: Mod) -> None:
    mod.add_component(Target, Heavy)
    mod.add_thing(PIECE, _put_piece)
    mod.add_objective(Target, _is_not_needed)
    mod.add_system(Pickup, name="pickup", phase="results")
    mod.add_sound(Collected, "pickup")
    mod.add_sound(Repaired, "repaired")


FEATURE = Feature("pickup", setup, order=50)
