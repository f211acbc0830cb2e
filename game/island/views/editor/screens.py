"""The screens of anyone's own islands."""

from game.island.views.editor.door import IslandDoor
from game.island.views.guide import WILD_GUIDE
from game.island.views.levels.play import LevelPlay
from game.island.views.replay import IslandReplay
from game.screens.registry import Screens
from game.screens.shelf import Shelf

SCREENS = Screens(Shelf, LevelPlay, IslandReplay, WILD_GUIDE, picture="icon_editor", door=IslandDoor)
