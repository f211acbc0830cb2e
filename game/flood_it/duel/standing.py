"""How a duel stands, by the players' indices."""

from systems.core.world import World
from systems.flood_it.duel import may_pour, safe_tiles, turn_of
from systems.flood_it.painting import colour_count

NAMES = ("Player 1", "Player 2")


def tiles_held(world: World) -> list[int]:
    """Tiles that are walled off count already, as nothing can take them away."""
    return [int(tiles.sum()) for tiles in safe_tiles(world)]


def allowed_colours(world: World) -> list[int]:
    return [it for it in range(colour_count(world.start)) if may_pour(world, turn_of(world), it)]
