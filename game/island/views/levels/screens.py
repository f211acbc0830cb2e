"""The screens of the modes that play levels."""

from game.island.views.editor.shelf import Shelf, edit
from game.island.views.guide import WILD_GUIDE
from game.island.views.levels.play import LevelPlay
from game.island.views.levels.voyage_chart import VoyageChart
from game.island.views.levels.voyage_play import VoyagePlay
from game.island.views.replay import IslandReplay
from game.screens.registry import Screens

LEVEL_SCREENS = Screens(Shelf, LevelPlay, IslandReplay, WILD_GUIDE, picture="icon_editor", edit=edit)
VOYAGE_SCREENS = Screens(VoyageChart, VoyagePlay, IslandReplay, WILD_GUIDE, picture="icon_voyage")
