"""What every island stands on."""

from components.core.start import Start
from components.island.ground import Cell, Ground
from components.island.water_rise import Tide
from systems.core.foundation import Foundation
from systems.island.ground import ground_from


def _board(start: Start) -> tuple[Ground, Tide]:
    return ground_from(start.ground), Tide(int(start.settings["water_rise"]["frames_per_tick"]))


ISLAND_FOUNDATION = Foundation("island", Ground, Cell, _board)
