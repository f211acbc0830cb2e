"""The one public module, for mods, bots and scripts. It needs no display.

Whatever is exported here, and described in docs/modding.md or docs/scripting.md, keeps working in every
later release.
"""

from components.core import Look, Player, Position
from components.events import (
    Action,
    Boarded,
    Bumped,
    Burst,
    Collected,
    Drowned,
    Flooded,
    GroundChanged,
    Lost,
    Notice,
    Refused,
    Repaired,
    Shake,
    SlideStarted,
    Stepped,
    WaterRose,
    Won,
)
from components.extras import AirLow, Builder, Built, Dived, Diver, Fault, Quaked, Rumbled, Suit, SuitTaken
from components.flood_it import Absorbed, Tile, Tiles
from components.island import FOOT, Aboard, Cell, Ground, Helicopter, Swimming, Target, Tide, Walker
from game.mods.manifest import API_VERSION
from game.scripting.flood_it import FloodIt
from game.scripting.island import Island
from game.scripting.loading import load
from systems.core.declarations import Card
from systems.core.errors import InputError, ModError
from systems.core.geometry import Coordinate, Geometry
from systems.core.mod import Mod
from systems.core.random import Random
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.flood_it.painting import recolour
from systems.island.ground import free_land, reshape
from systems.island.landslide import start_slide
from systems.island.rescue import helicopter_cell
from systems.island.water_rise import TICKS_PER_FOOT

__all__ = [
    "API_VERSION",
    "FOOT",
    "FRAMES_PER_SECOND",
    "TICKS_PER_FOOT",
    "Aboard",
    "Absorbed",
    "Action",
    "AirLow",
    "Boarded",
    "Builder",
    "Built",
    "Bumped",
    "Burst",
    "Card",
    "Cell",
    "Collected",
    "Coordinate",
    "Dived",
    "Diver",
    "Drowned",
    "Fault",
    "FloodIt",
    "Flooded",
    "Geometry",
    "Ground",
    "GroundChanged",
    "Helicopter",
    "InputError",
    "Island",
    "Look",
    "Lost",
    "Mod",
    "ModError",
    "Notice",
    "Player",
    "Position",
    "Quaked",
    "Random",
    "Refused",
    "Repaired",
    "Rumbled",
    "Shake",
    "SlideStarted",
    "Stepped",
    "Suit",
    "SuitTaken",
    "Swimming",
    "System",
    "Target",
    "Tide",
    "Tile",
    "Tiles",
    "Walker",
    "WaterRose",
    "Won",
    "World",
    "free_land",
    "helicopter_cell",
    "load",
    "recolour",
    "reshape",
    "start_slide",
]
