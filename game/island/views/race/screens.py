"""A race's screens."""

from game.island.views.guide import RACE_GUIDE
from game.island.views.race.play import RacePlay
from game.island.views.race.sidebar import RaceSidebar
from game.island.views.replay import IslandReplay
from game.island.views.setup import WildSetup
from game.screens.registry import Screens


class RaceSetup(WildSetup):
    START_HELP = "The best of three islands, against a friend or the computer. This is the first."


class RaceReplay(IslandReplay):
    SIDEBAR = RaceSidebar


SCREENS = Screens(RaceSetup, RacePlay, RaceReplay, RACE_GUIDE, picture="picture_race")
