"""A made island with one of each wild thing, for testing what is shown."""

from dataclasses import replace

import numpy as np

from components.core.start import Thing
from components.island.ground import FOOT
from game.engine.loadout import Loadout
from game.engine.match import Match
from game.engine.run import Run
from game.island.game import ISLAND
from tests.support import made_match

WIDTH = 44
PLACES = {
    "helicopter": [(36, 6)],
    "player": [(8, 8)],
    "piece": [(5, 5), (36, 24), (8, 25)],
    "kit": [(9, 8)],
    "spade": [(30, 10)],
    "suit": [(8, 10)],
    "raft": [(22, 9)],
    "castaway": [(11, 27)],
    "road": [(20, 7), (35, 16)],
    "bar": [(8, 17)],
    "rockfall": [(33, 8)],
}
TIDE = "0:4 8:7 12:7 16:3 20:3 40:12 60:22"


def cove(grid="square", **places):
    """Four hills in a shallow sea: one with a terrace, one with a valley, and one beyond a sandbar."""
    feet = np.ones((32 if grid == "square" else 36, WIDTH))
    feet[3:13, 3:14], feet[3:13, 27:41], feet[21:29, 4:14], feet[19:30, 30:42] = 8, 11, 7, 10
    feet[4:9, 33:40], feet[9, 36], feet[21:28, 33:39] = 19, 15, 2
    feet[7, 14:27], feet[7, 20], feet[13:19, 35], feet[13:21, 8], feet[12, 8], feet[21, 8] = 8, 7, 9, 3, 6, 6
    feet[[0, -1]] = feet[:, [0, -1]] = 0
    features = tuple(
        it.id for it in ISLAND.features if it.on_request and not it.id.startswith(("duo:", "race:", "mode:"))
    )
    rules, plain = Loadout(ISLAND, features).rulebook(), made_match()
    things = (Thing(kind, y * WIDTH + x) for kind, cells in (PLACES | places).items() for x, y in cells)
    settings = {"movement": {"frames_per_step": 10}, "wild:tide_table": {"turns": TIDE}}
    start = replace(
        plain.run.start,
        grid=grid,
        width=WIDTH,
        height=len(feet),
        ground=(feet * FOOT).astype(np.int32).ravel(),
        things=tuple(things),
        features=features,
        settings=rules.with_defaults(settings),
    )
    return Match(plain.mode, Run(rules, start))
