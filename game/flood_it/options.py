"""What a player chooses of a board."""

from game.flood_it import curve
from game.flood_it.board_files import MAX_COLOURS, MAX_SIDE
from game.flood_it.ideas import STARTS
from systems.core.declarations import Option

SIDES = (1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 40, 50, 75, 100)
TYPE_OR_PRESS = "Type a number, or press ← →."
OPTIONS = {
    "width": Option(14, "Width", 1, MAX_SIDE, help=TYPE_OR_PRESS, stops=SIDES),
    "height": Option(14, "Height", 1, MAX_SIDE, help=TYPE_OR_PRESS, stops=SIDES),
    "colours": Option(6, "Colours", 2, MAX_COLOURS, help=TYPE_OR_PRESS, stops=range(2, MAX_COLOURS + 1)),
    "grid": Option("square", "Grid", choices=("square", "hex"), help="A hexagon has six neighbours."),
    "start": Option("corner", "Spring", choices=STARTS, help="Where the water starts."),
    "difficulty": Option(
        "normal",
        "Difficulty",
        choices=curve.DIFFICULTIES,
        help="The moves to spare grow with par. Hard has none to spare, and zen no limit.",
    ),
}
