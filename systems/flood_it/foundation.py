"""What every board stands on."""

import numpy as np

from components.core.start import Start
from components.flood_it.painting import Tile, Tiles
from systems.core.foundation import Foundation
from systems.flood_it.judging import judge_late_changes
from systems.flood_it.painting import COLOUR_ACTIONS


def _board(start: Start) -> tuple[Tiles]:
    return (Tiles(start.ground.astype(np.uint8), region=np.zeros(len(start.ground), np.bool_)),)


FLOOD_IT_FOUNDATION = Foundation(
    "flood_it",
    Tiles,
    Tile,
    _board,
    turn_based=True,
    takes_any_grid=True,
    moves=COLOUR_ACTIONS,
    settle=judge_late_changes,
)
