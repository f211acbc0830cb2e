"""A boon of the Expedition: one piece fewer to fetch."""

from components.core.world import Look, Player, Position
from components.island.engines import Heavy
from components.island.ground import Ground
from components.island.pickup import Target
from components.island.rescue import Helicopter
from systems.core.world import World
from systems.island.boons import boon
from systems.island.rescue import helicopter_cell


def _fit(world: World) -> None:
    """Of those on dry land, one is always left. An engine is never spared."""
    geometry, landing = world.geometry, world.query(Player, Position)[0][2].cell
    detours = geometry.distances(landing) + geometry.distances(helicopter_cell(world))
    pieces = [
        (-int(detours[place.cell]), piece)
        for piece, target, place in world.query(Target, Position)
        if target.required and not world.single(Ground).flooded[place.cell] and not world.has(piece, Heavy)
    ]
    for _, piece in sorted(pieces)[:-1][: world.setting("rank")]:
        for _, helicopter in world.query(Helicopter):
            helicopter.fitted.append(world.get(piece, Look).sprite)
        world.despawn(piece)


FEATURE = boon(
    "spare_part",
    "Spare part",
    "The piece that is furthest out of your way is fitted already.",
    order=320,
    on_start=_fit,
)
