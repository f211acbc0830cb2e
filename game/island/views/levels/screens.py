"""The Voyage's screens."""

from game.island.views.guide import VOYAGE_GUIDE
from game.island.views.levels.voyage_chart import VoyageChart
from game.island.views.levels.voyage_play import VoyagePlay
from game.island.views.replay import IslandReplay
from game.screens.registry import Screens

SCREENS = Screens(VoyageChart, VoyagePlay, IslandReplay, VOYAGE_GUIDE, picture="icon_voyage")
