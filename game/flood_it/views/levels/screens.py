"""The Ladder's screens."""

from dataclasses import replace

from game.flood_it.views.levels.ladder_chart import LadderChart
from game.flood_it.views.levels.ladder_play import LadderPlay
from game.flood_it.views.screens import SCREENS as CLASSIC_SCREENS

SCREENS = replace(CLASSIC_SCREENS, setup=LadderChart, play=LadderPlay, picture="picture_ladder", swatches={})
