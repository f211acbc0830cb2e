"""The screens of Flood It's modes."""

from game.flood_it.views.guide import BOARD_GUIDE
from game.flood_it.views.own_mode import OwnBoardPlay
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.play import BoardPlay
from game.flood_it.views.replay import BoardReplay
from game.flood_it.views.setup import BoardSetup
from game.screens.registry import Screens

SCREENS = Screens(
    BoardSetup,
    BoardPlay,
    BoardReplay,
    BOARD_GUIDE,
    picture="picture_flood_it",
    swatches=TILE_COLOURS,
    for_mods=Screens(BoardSetup, OwnBoardPlay, BoardReplay, BOARD_GUIDE),
)
