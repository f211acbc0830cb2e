"""What each of the Daily's twists does to the board."""

import datetime

from game.engine.mode import DailyGame, Mode, Recipe
from game.engine.seeds import daily_seed
from game.engine.twists import Twist, twist_of
from game.flood_it.presets import MEASURES

OPTIONS = (*MEASURES, "difficulty")
TWISTS = {
    Twist.SLACK_WATER: ("Four colours, and moves to spare.", (12, 12, 4, "relaxed")),
    Twist.SIXES_AND_SEVENS: ("Seven colours on a small board.", (11, 11, 7, "normal")),
    Twist.LONG_SHORE: ("A strip of shore, 28 tiles long.", (28, 7, 5, "normal")),
    Twist.HIGH_RISE: ("A tower, 20 floors from top to foot.", (8, 20, 5, "normal")),
    Twist.NO_LIFEBELT: ("Not one move to spare: par or nothing.", (9, 9, 5, "hard")),
    Twist.BIG_DIG: ("A wide field in only three colours.", (30, 22, 3, "normal")),
    Twist.PERFECT_STORM: ("Eight colours, and a large board.", (16, 16, 8, "normal")),
}


def daily_board(mode: Mode, day: datetime.date) -> DailyGame:
    (line, values), seed = TWISTS[twist_of(day)], daily_seed(day)
    recipe = Recipe(mode, dict(zip(OPTIONS, values, strict=True)), seed)
    plain = DailyGame("Plain board", "", Recipe(mode, seed=seed))
    return DailyGame("Board", line, recipe, is_twisted=True, forerunner=plain)
