"""How to play the Ladder."""

from game.flood_it.views.guide import BOARD_GUIDE
from game.screens.help import Guide
from systems.core.declarations import Tip

TIPS = (
    Tip(
        "drop",
        "Flood It, as puzzles",
        "Click a tile to pour its colour from the spring. A new rule is told above the board that brings it.",
    ),
    Tip(
        "star_won",
        "The Flood star",
        "Flood the whole board within the limit. {H} hints and {U} undoes, and this star allows both.",
    ),
    Tip(
        "star_won",
        "The Par star",
        "Win in par's moves, the fewest possible, with no hint or undo in that run.",
    ),
    Tip(
        "pearl",
        "The Pearl star",
        "Its number is the moves left to reach it. Flood its tile in time, and then win.",
    ),
    Tip(
        "icon_restart",
        "Stars add up",
        "Each can come from a different run, and none is taken away. The pearl often needs its own.",
    ),
    Tip(
        "icon_go_round",
        "Stuck? Go round",
        "The chart and the pause menu let you skip a board for now. Only the last must be won.",
    ),
)

LADDER_GUIDE = Guide(TIPS, BOARD_GUIDE.draw_legend)
