"""The screens of the island's modes."""

from game.island.views.backdrop import IslandBackdrop
from game.island.views.guide import ISLAND_GUIDE, SWATCHES, WILD_GUIDE
from game.island.views.heightmap_page import play_heightmap
from game.island.views.own_mode import OwnModePlay
from game.island.views.play import IslandPlay
from game.island.views.replay import IslandReplay
from game.island.views.setup import IslandSetup, WildSetup
from game.screens.registry import Screens

_FOR_MODS = Screens(WildSetup, OwnModePlay, IslandReplay, ISLAND_GUIDE)
SCREENS = Screens(
    IslandSetup,
    IslandPlay,
    IslandReplay,
    ISLAND_GUIDE,
    IslandBackdrop,
    "picture_classic",
    SWATCHES,
    take_file=play_heightmap,
    for_mods=_FOR_MODS,
)
WILD_SCREENS = Screens(
    WildSetup,
    IslandPlay,
    IslandReplay,
    WILD_GUIDE,
    picture="picture_wild",
    for_mods=_FOR_MODS,
)
