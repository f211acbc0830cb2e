"""What a player chooses of a board."""

import re
from dataclasses import replace

from components.core.start import Options
from game.engine.mode import Flag
from game.flood_it import curve
from game.flood_it.board_files import MAX_COLOURS, MAX_SIDE
from game.flood_it.ideas import STARTS
from systems.core.declarations import Option
from systems.core.errors import InputError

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


def board_flags(flags: list[Flag], side: Option) -> list[Flag]:
    """With one flag for both sides, and both spellings of colours."""
    return [
        Flag("size", str(side.default), f"From {side.low} to {side.high} a side.", "N|WxH"),
        *(
            replace(flag, spellings=("--colors", "--colours")) if flag.name == "colours" else flag
            for flag in flags
            if flag.name not in ("width", "height")
        ),
    ]


def board_sides(size: int | str | tuple[int, int], side: Option = OPTIONS["width"]) -> Options:
    """From 14, "14", "20x10" or (20, 10)."""
    if isinstance(size, tuple | list) and len(size) == 2:
        return {"width": size[0], "height": size[1]}
    if not isinstance(size, str):
        return {"width": size, "height": size}
    if not (match := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:[xX×*]\s*(-?\d{1,9})\s*)?", size)):
        raise InputError(f"size must be N or WxH, each from {side.low} to {side.high}; not {size!r}")
    return {"width": int(match[1]), "height": int(match[2] or match[1])}
