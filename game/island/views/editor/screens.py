"""The screens of anyone's own levels."""

from game.island.views.editor.shelf import Shelf, edit
from game.island.views.guide import WILD_GUIDE
from game.island.views.levels.play import LevelPlay
from game.island.views.replay import IslandReplay
from game.screens.registry import Screens

SCREENS = Screens(Shelf, LevelPlay, IslandReplay, WILD_GUIDE, picture="icon_editor", edit=edit)
