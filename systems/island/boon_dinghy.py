"""A boon of the Expedition: a raft of one's own."""

import numpy as np

from components.core.world import Look, Player, Position
from components.island.ground import Ground
from components.island.ways import Vessel
from systems.core.declarations import Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

RANKS = 1


def _launch(world: World) -> None:
    if not world.setting("rank"):
        return
    for _, _, landing in world.query(Player, Position):
        water = world.single(Ground).flooded.copy()
        water[[place.cell for _, place in world.query(Position)]] = False
        if (cells := np.flatnonzero(water)).size:
            nearest = cells[world.geometry.distances(landing.cell)[cells].argmin()]
            world.spawn(Vessel(), Position(int(nearest)), Look("raft", 1.3))


def setup(mod: Mod) -> None:
    mod.add_setting("rank", 0, low=0, high=RANKS)
    mod.on_start(_launch)


FEATURE = Feature(
    "boon:dinghy",
    setup,
    order=316,
    tip=Tip("icon_boon_dinghy", "Dinghy", "A raft waits in the water nearest to where you land."),
    options={"dinghy": Option(0, low=0, high=RANKS, sets="rank")},
    on_request=True,
)
