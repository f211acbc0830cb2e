"""The screens of boards that are levels."""

from dataclasses import replace

from game.flood_it.views.levels.play import BoardLevelPlay
from game.flood_it.views.screens import SCREENS as CLASSIC_SCREENS

SCREENS = replace(CLASSIC_SCREENS, play=BoardLevelPlay)
