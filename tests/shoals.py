"""Small levels under the wild rules: drawn as text, or made at random."""

import random

import numpy as np

from components.core.start import Thing
from components.island.ground import FOOT
from game.api import Blocked, Link, Player, StepCost, Unsafe, WildIsland
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.run import Run
from game.island.wild.mode import WildMode
from game.modding.discovery import resolve

PACE = 10
CALM = "0:2 20:2 21:30"
THINGS = {
    "P": "player",
    "H": "helicopter",
    "*": "piece",
    "K": "kit",
    "S": "spade",
    "U": "suit",
    "R": "raft",
    "C": "castaway",
    "F": "rockfall",
    "W": "winch",
    "=": "span",
    "E": "engine",
}


def wild_island(feet, things, grid="square", tide=CALM, mods=(), players=1, **settings):
    """`feet` is [y, x], and each thing is a kind and a cell. `suit={...}` sets the suit's settings.

    With `players=2`, the rules for two are on.
    """
    tuning = {f"wild:{name}": its for name, its in {"tide_table": {"turns": tide}, **settings}.items()}
    recipe = Recipe(WildMode(), {"grid": grid, "players": players}, "test", tuple(resolve(mods)), tuning)
    rules, ground = recipe.loadout.rulebook(), np.rint(np.array(feet) * FOOT).astype(np.int32)
    start = recipe.start(rules, grid, ground.shape[::-1], ground.ravel(), [Thing(*it) for it in things])
    return WildIsland._around(Match(recipe.mode, Run(rules, start), recipe.mods))


def drawn(picture, *arguments, **options):
    """Each word is a cell's height in feet, and a letter for each thing on it. One row suits both grids."""
    rows = [line.split() for line in picture.strip().splitlines()]
    words = [word for row in rows for word in row]
    feet = [[float(word.rstrip("".join(THINGS))) for word in row] for row in rows]
    things = [(THINGS[it], cell) for cell, word in enumerate(words) for it in word if it in THINGS]
    return wild_island(feet, things, *arguments, **options)


def do(island, actions, player=0):
    """Each word is an action, and has the time of one step."""
    for action in actions.split():
        island.send(player, action)
        island.advance(PACE)
    return island


def held(island, kind, player=0):
    return island.world.find(island.world.query(Player)[player][0], kind)


def cells_with(island, kind):
    """Of the things that lie about."""
    world = island.world
    return sorted(world.cell_of(it) for it, _ in world.query(kind) if not world.has(it, Player))


def random_level(seed, gear=("kit", "spade", "suit", "raft"), players=1):
    """The arguments of `wild_island`: lumpy ground, a tide that turns every second or two, and gear."""
    dice = random.Random(seed)
    width, height = dice.randint(4, 9), dice.randint(2, 6)
    lumps = dice.choice([(0, 1, 4, 5, 6, 7, 8), (0, 1, 1, 2, 6, 7, 11), (1, 3, 5, 6, 7, 8, 9, 12)])
    feet = [dice.choice(lumps) for _ in range(width * height)]
    for cell in range(width, len(feet)):
        feet[cell] = feet[cell - width] if dice.random() < 0.6 else feet[cell]
    places = dice.sample(range(len(feet)), players + 2)
    for cell, its in zip(places, (0, 9, 6, 6), strict=False):
        feet[cell] = its
    things = [("helicopter", places[1]), *(("player", cell) for cell in places[2:])]
    kinds = ["piece"] * dice.randint(1, 3) + (dice.choices(gear, k=dice.randint(1, 5)) if gear else [])
    # Things may share a cell, but not two of a sort.
    sorts = {(kind.replace("spade", "kit"), dice.randrange(len(feet))): kind for kind in kinds}
    things += [(kind, cell) for (_, cell), kind in sorts.items()]
    second, turns = 0, [f"0:{dice.randint(0, 4)}"]
    for level in [*(dice.randint(0, 7) for _ in range(dice.randint(1, 4))), 20]:
        second += dice.randint(1, 3)
        turns.append(f"{second}:{level}")
    return {
        "feet": [feet[y * width :][:width] for y in range(height)],
        "things": things,
        "grid": dice.choice(["square", "hex"]),
        "tide": " ".join(turns),
        "suit": {"seconds": dice.randint(1, 2)},
        "kit": {"uses": dice.randint(1, 2)},
    }


def add_random_ways(world, seed):
    dice, cells = random.Random(f"ways {seed}"), range(world.geometry.cells)
    for _ in range(dice.randint(0, 3)):
        world.spawn(Link(dice.choice(cells), dice.choice(cells)))
    for _ in range(dice.randint(0, 5)):
        way = dice.choice([Blocked(), Unsafe(), StepCost(dice.randint(1, 45)), StepCost(30)])
        world.add(world.cell_entity(dice.choice(cells)), way)
