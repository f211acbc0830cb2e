"""What every island stands on."""

from components.core.arrays import Bools
from components.core.start import Start
from components.island.ground import FOOT, Cell, Ground
from components.island.tide_table import TideTable
from components.island.water_rise import Tide
from systems.core.bitboard import to_bits, to_mask
from systems.core.foundation import Foundation
from systems.core.world import World
from systems.island.ground import ground_from


def _board(start: Start) -> tuple[Ground, Tide]:
    return ground_from(start.ground), Tide(int(start.settings["water_rise"]["frames_per_tick"]))


def water_at_start(world: World) -> tuple[Bools, int]:
    """Worked out again, as a large island's world takes a second to make."""
    heights = world.start.ground
    level = next((table.turns[0][1] for _, table in world.query(TideTable)), 0)
    if not level:
        return heights <= 0, 0
    water, low = to_bits(heights <= 0), to_bits(heights < level * FOOT)
    while (spread := world.geometry.spread(water) & low) != water:
        water = spread
    return to_mask(water, len(heights)), level


ISLAND_FOUNDATION = Foundation("island", Ground, Cell, _board, water_at_start=water_at_start)
