"""The screens of the modes that play levels."""

from game.island.views.guide import WILD_GUIDE
from game.island.views.levels.play import LevelPlay
from game.island.views.replay import IslandReplay
from game.island.views.setup import WildSetup
from game.screens.registry import Screens

LEVEL_SCREENS = Screens(WildSetup, LevelPlay, IslandReplay, WILD_GUIDE, picture="picture_wild")
