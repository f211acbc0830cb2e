"""The one public module, for mods, bots and scripts. It needs no display.

Whatever is exported here, and described in docs/mod-reference.md or docs/scripting.md, keeps working in
every later release.
"""

from collections.abc import Iterable

from components.core.events import Action, Burst, Notice, Refused, Shake
from components.core.teams import Absent, Lost, Member, Outcome, Won
from components.core.world import Look, Player, Position
from components.flood_it.painting import Absorbed, Tile, Tiles
from components.flood_it.terrain import Gap, Key, Lock, Rock, Sealed, Spring, Unlocked, Wild
from components.island.carrying import Carrier, Delivered
from components.island.castaways import Castaway, Joined, Rescued
from components.island.crossings import Crossing
from components.island.drowning import Drowned
from components.island.earthquake import Fault, Quaked, Rumbled
from components.island.engineer import Builder, Built
from components.island.engines import Heavy, Lifted
from components.island.flooding import Flooded
from components.island.floundering import Caught, Floundering
from components.island.ground import FOOT, Cell, Ground, GroundChanged
from components.island.hand_tools import Aim, Bedrock, Change, Tool, ToolTaken, ToolUsed, Worksite
from components.island.hazards import Deadly, Perished
from components.island.landmarks import Landmark
from components.island.landslide import SlideStarted
from components.island.movement import Bumped, Stepped, Swimming, Walker
from components.island.pickup import Collected, Repaired, Target
from components.island.pulling_out import PulledOut
from components.island.rafts import Embarked, Sailing
from components.island.rescue import Aboard, Boarded, Helicopter
from components.island.rivals import Racer
from components.island.rockfalls import Rockfall
from components.island.roles import Role
from components.island.scuba import AirLow, Dived, Diver, Suit, SuitTaken
from components.island.sharks import Bitten, Patrol
from components.island.spade import Dug
from components.island.suit import SwimGear
from components.island.sunken_pieces import Sank, Sunken
from components.island.tide_table import TideTable, WaterFell
from components.island.upheavals import Upheaval
from components.island.volcano import Erupted, Vent
from components.island.washing_ashore import Buoyant, WashedAshore
from components.island.water_rise import Tide, WaterRose
from components.island.ways import Blocked, Climber, Deck, Link, StepCost, Unsafe, Vessel
from components.island.winches import Span, Winch, WinchHeld, WinchLetGo
from game.flood_it.duel.scripting import Duel
from game.flood_it.scripting import FloodIt, boards
from game.island.levels.scripting import Level, levels
from game.island.race.scripting import Race
from game.island.scripting import Island
from game.island.wild.scripting import WildIsland
from game.modding.manifest import API_VERSION
from game.modding.scripting import FilePath, open_match
from game.modes import MODES
from systems.core.brushes import Brush, DecorBrush, LightBrush
from systems.core.declarations import Card
from systems.core.errors import InputError, ModError
from systems.core.geometry import Coordinate, Geometry
from systems.core.mod import Mod
from systems.core.random import Random
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.flood_it.painting import recolour
from systems.island.ground import free_land, reshape
from systems.island.hand_tools import uses_tools
from systems.island.hazards import deadly_cells, move_hazard
from systems.island.landslide import start_slide
from systems.island.pickup import has_help, pieces_left
from systems.island.rescue import helicopter_cell
from systems.island.suit import wears_suits
from systems.island.water_rise import TICKS_PER_FOOT
from systems.island.ways import is_awash, surface_of
from systems.island.worksite import tool_change

__all__ = [
    "API_VERSION",
    "FOOT",
    "FRAMES_PER_SECOND",
    "TICKS_PER_FOOT",
    "Aboard",
    "Absent",
    "Absorbed",
    "Action",
    "Aim",
    "AirLow",
    "Bedrock",
    "Bitten",
    "Blocked",
    "Boarded",
    "Brush",
    "Builder",
    "Built",
    "Bumped",
    "Buoyant",
    "Burst",
    "Card",
    "Carrier",
    "Castaway",
    "Caught",
    "Cell",
    "Change",
    "Climber",
    "Collected",
    "Coordinate",
    "Crossing",
    "Deadly",
    "Deck",
    "DecorBrush",
    "Delivered",
    "Dived",
    "Diver",
    "Drowned",
    "Duel",
    "Dug",
    "Embarked",
    "Erupted",
    "Fault",
    "FloodIt",
    "Flooded",
    "Floundering",
    "Gap",
    "Geometry",
    "Ground",
    "GroundChanged",
    "Heavy",
    "Helicopter",
    "InputError",
    "Island",
    "Joined",
    "Key",
    "Landmark",
    "Level",
    "Lifted",
    "LightBrush",
    "Link",
    "Lock",
    "Look",
    "Lost",
    "Member",
    "Mod",
    "ModError",
    "Notice",
    "Outcome",
    "Patrol",
    "Perished",
    "Player",
    "Position",
    "PulledOut",
    "Quaked",
    "Race",
    "Racer",
    "Random",
    "Refused",
    "Repaired",
    "Rescued",
    "Rock",
    "Rockfall",
    "Role",
    "Rumbled",
    "Sailing",
    "Sank",
    "Sealed",
    "Shake",
    "SlideStarted",
    "Span",
    "Spring",
    "StepCost",
    "Stepped",
    "Suit",
    "SuitTaken",
    "Sunken",
    "SwimGear",
    "Swimming",
    "System",
    "Target",
    "Tide",
    "TideTable",
    "Tile",
    "Tiles",
    "Tool",
    "ToolTaken",
    "ToolUsed",
    "Unlocked",
    "Unsafe",
    "Upheaval",
    "Vent",
    "Vessel",
    "Walker",
    "WashedAshore",
    "WaterFell",
    "WaterRose",
    "Wild",
    "WildIsland",
    "Winch",
    "WinchHeld",
    "WinchLetGo",
    "Won",
    "Worksite",
    "World",
    "boards",
    "deadly_cells",
    "free_land",
    "has_help",
    "helicopter_cell",
    "is_awash",
    "levels",
    "load",
    "move_hazard",
    "pieces_left",
    "recolour",
    "reshape",
    "start_slide",
    "surface_of",
    "tool_change",
    "uses_tools",
    "wears_suits",
]


def load(path: FilePath, mods: Iterable[FilePath] = ()) -> Island | FloodIt | Duel:
    """A game as it was saved, or the start of a level, or of the game that a share code names.

    A file never switches a mod on. It can use those named here or earlier in this process, and those that
    the player has switched on.
    """
    match = open_match(path, mods, MODES)
    kinds: tuple[type[Island | FloodIt | Duel], ...] = (Island, WildIsland, Level, Race, FloodIt, Duel)
    alike = [kind for kind in kinds if kind._MODE.game == match.mode.game]
    return next((it for it in alike if isinstance(match.mode.base, type(it._MODE))), alike[0])._around(match)
