"""What the Expedition gives the window."""

from game.island.views.expedition.page import ExpeditionPage
from game.island.views.expedition.play import ExpeditionPlay
from game.island.views.guide import WILD_GUIDE
from game.island.views.replay import IslandReplay
from game.screens.registry import Screens

SCREENS = Screens(ExpeditionPage, ExpeditionPlay, IslandReplay, WILD_GUIDE, picture="picture_expedition")
