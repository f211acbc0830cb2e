"""The Voyages' screens."""

from dataclasses import replace

from game.island.views.guide import TOGETHER_GUIDE, VOYAGE_GUIDE
from game.island.views.levels.voyage_chart import VoyageChart
from game.island.views.levels.voyage_play import VoyagePlay
from game.island.views.replay import IslandReplay
from game.screens.registry import Screens

SCREENS = Screens(VoyageChart, VoyagePlay, IslandReplay, VOYAGE_GUIDE, picture="icon_voyage")
SCREENS_FOR_TWO = replace(SCREENS, guide=TOGETHER_GUIDE, picture="picture_voyage_for_two")
