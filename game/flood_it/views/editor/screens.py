"""The screens of anyone's own boards."""

from dataclasses import replace

from game.flood_it.views.editor.door import BoardDoor
from game.flood_it.views.levels.play import BoardLevelPlay
from game.flood_it.views.screens import SCREENS as CLASSIC_SCREENS
from game.screens.shelf import Shelf

SCREENS = replace(CLASSIC_SCREENS, setup=Shelf, play=BoardLevelPlay, door=BoardDoor)
