"""Four ways to flood a board. They agree on every move; `floodline bench floods` times them."""

from collections.abc import Mapping

from systems.flood_it.floods.base import Flood
from systems.flood_it.floods.bitboard import BitboardFlood
from systems.flood_it.floods.frontier import FrontierFlood
from systems.flood_it.floods.regions import RegionFlood
from systems.flood_it.floods.rescan import RescanFlood

__all__ = ["ALGORITHMS", "Flood", "GameFlood"]

ALGORITHMS: Mapping[str, type[Flood]] = {
    "rescan": RescanFlood,
    "frontier": FrontierFlood,
    "region graph": RegionFlood,
    "bitboard": BitboardFlood,
}

GameFlood = FrontierFlood
"""The fastest in the time trials."""
