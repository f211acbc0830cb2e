"""Small races: drawn as text, or made at random."""

import random

import numpy as np

from components.core.start import Thing
from game.api import FOOT, Race
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.run import Run
from game.island.race.mode import RaceMode
from game.modding.discovery import resolve
from tests.shoals import PACE, drawn, random_level

CALM = "0:2 60:2 61:30"


class RaceWithRafts(RaceMode):
    own_features = (*RaceMode.own_features, "wild:rafts")


def small_race(feet, things, grid="square", tide=CALM, mods=(), needs=3, seed="test", **_):
    tuning = {"wild:tide_table": {"turns": tide}, "race:rivals": {"pieces": needs}}
    recipe = Recipe(RaceWithRafts(), {"grid": grid}, str(seed), tuple(resolve(mods)), tuning)
    rules, ground = recipe.loadout.rulebook(), np.rint(np.array(feet) * FOOT).astype(np.int32)
    start = recipe.start(rules, grid, ground.shape[::-1], ground.ravel(), [Thing(*it) for it in things])
    return Race._around(Match(recipe.mode, Run(rules, start), recipe.mods))


def track(picture, **options):
    """As `drawn`. The first player is the first in reading order."""
    island = drawn(picture)
    return small_race(island.heights, [(it.kind, it.cell) for it in island.world.start.things], **options)


def both(race, first, second=""):
    """Each word is an action, or "-" for none, and the two players' are sent in the same frames."""
    moves = first.split(), second.split()
    for turn in range(max(map(len, moves))):
        for player, own in enumerate(moves):
            if own[turn:] and own[turn] != "-":
                race.send(player, own[turn])
        race.advance(PACE)
    return race


def random_race(seed, gear=("kit", "spade", "suit", "raft")):
    """The arguments of `small_race`, and what both players will send at each step. They often meet."""
    level, dice = random_level(seed, gear, players=2), random.Random(f"race {seed}")
    if dice.random() < 0.7:  # a tide that leaves time to deliver
        level["tide"] = f"0:{dice.randint(0, 2)} 6:5 8:2 12:7 16:9 17:20"
    directions = (
        ("left", "right", "up", "down")
        if level["grid"] == "square"
        else ("left", "right", "up_left", "down_right", "up_right", "down_left")
    )
    actions = [*directions * 4, "build", "swim"] if gear else directions
    moves = [[dice.choice(actions) for _ in range(2)] for _ in range(110)]
    return level | {"needs": dice.randint(1, 2), "seed": seed}, moves
