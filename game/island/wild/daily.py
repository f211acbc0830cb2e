"""What each of the Daily's twists does to the wild island."""

import datetime

from components.core.start import Options, Settings
from game.engine.mode import DailyGame, Mode, Recipe
from game.engine.seeds import daily_seed, day_of_seed
from game.engine.twists import Twist, twist_of

KINDS_IN_TURN = ("causeways", "polder", "mesa", "sandbars")
"""A list of its own, so that a new kind changes no date."""
TWISTS: dict[Twist, tuple[str, Options, Settings]] = {
    Twist.SLACK_WATER: ("Four pieces, and a tide in no hurry.", {"difficulty": "relaxed"}, {}),
    Twist.SIXES_AND_SEVENS: ("Hexagons: six ways to step.", {"grid": "hex"}, {}),
    Twist.LONG_SHORE: ("Sandbars that open only at the ebb.", {"kind": "sandbars"}, {}),
    Twist.HIGH_RISE: ("Terraces: easy down, hard to get up.", {"kind": "mesa"}, {}),
    Twist.NO_LIFEBELT: (
        "No floundering: the sea takes you at once.",
        {"kind": "causeways"},
        {"wild:floundering": {"frames": 1}},
    ),
    Twist.BIG_DIG: (
        "Valleys, and every tool works twice.",
        {"kind": "polder"},
        {"wild:kit": {"uses": 2}, "wild:spade": {"uses": 2}},
    ),
    Twist.PERFECT_STORM: ("Six pieces, and a second to spare.", {"difficulty": "hard"}, {}),
}


def daily_island(mode: Mode, day: datetime.date) -> DailyGame:
    """Where the twist names no kind, the kinds take turns."""
    line, options, tuning = TWISTS[twist_of(day)]
    options = {"kind": KINDS_IN_TURN[day.toordinal() % len(KINDS_IN_TURN)]} | options
    recipe = Recipe(mode, options, daily_seed(day), tuning=tuning)
    return DailyGame("Wild island", line, recipe, is_twisted=True, picture=f"picture_kind_{options['kind']}")


def is_daily(recipe: Recipe) -> bool:
    day = day_of_seed(recipe.seed)
    own = daily_island(recipe.mode, day).recipe if day else None
    return own is not None and (own.options, own.tuning, ()) == (recipe.options, recipe.tuning, recipe.mods)


def twist_tuned(tuning: Settings) -> Twist | None:
    """The twist that has just this tuning."""
    return next((twist for twist, (_, _, its) in TWISTS.items() if its and its == tuning), None)
