"""Plans for two in which one must hold back for the other."""

import pytest

from game.island.levels.playing import attempt, run_of
from game.island.levels.reading import level_from
from game.island.planner.routes import advise
from game.storage.level_text import sheet_of


def planned(fields, things, ground):
    """The first route that the search finds, with no rehearsal to correct it, in the real rules."""
    head = f"Floodline level 1\nfeatures: cliffs, floundering, pulling_out\n{fields}"
    run = run_of(level_from(sheet_of(f"{head}\n[things]\n{things.replace(', ', chr(10))}\n[ground]{ground}")))
    route = advise(run, at=[20], rehearse=False, second_look=False).route
    assert route
    return attempt(run, route.actions)


ISLANDS = {
    "one who starts in the water is pulled up the cliff": (
        "tide: 0:1 20:1",
        "player 5 1, player 1 2, piece 4 3, helicopter 5 3",
        """
        . . . . . . .
        . . 9 9 9 9 .
        . . 9 9 9 9 .
        . . 9 9 9 9 .
        . . . . . . .""",
    ),
    "both go ashore from one raft, and sail on together": (
        "tide: 0:2 8:2 9:20",
        "player 1 7, player 2 7, raft 3 7, piece 5 1, piece 5 13, helicopter 9 7",
        "\n. . . . . . . . . . ."
        + "\n. . . . . 3 . . . . ." * 6
        + "\n. 3 3 . . . . . . 5 ."
        + "\n. . . . . 3 . . . . ." * 6
        + "\n. . . . . . . . . . .",
    ),
    "the dyke is dug when the diver is on the raft": (
        "tide: 0:3 8:3 9:20",
        "player 2 2, player 9 1, spade 10 1, raft 10 2, piece 2 3, helicopter 14 2",
        """
        . . . . . . . . . . . . . . . .
        . 9 9 9 9 9 9 9 9 9 9 9 . . 7 .
        . 9 1 1 1 1 1 1 1 1 1 9 . . 7 .
        . 9 1 1 1 1 1 1 1 1 1 9 . . 7 .
        . 9 9 9 9 9 9 9 9 9 9 9 . . 7 .
        . . . . . . . . . . . . . . . .""",
    ),
    "a winch in the lava's way is held between two flows": (
        "tide: 0:1 20:1\nvolcano.seconds: 3\nvolcano.length: 6\nvolcano.growth: 0",
        "player 3 2, player 1 6, vent 1 1, winch 3 1, span 10 6, span 11 6, piece 12 6, helicopter 12 3",
        """
        9 9 9 9 9 9 . . . . . . . .
        9 8 7 6 5 4 . . . . . . . .
        9 9 9 8 7 6 6 6 6 6 6 6 6 .
        . . . . . . . . . . . . 6 .
        . . . . . . . . . . . . 6 .
        . . . . . . . . . . . . 6 .
        . 6 6 6 6 6 6 6 6 6 . . 6 .
        . . . . . . . . . . . . . .""",
    ),
    "an engine in the lava's way is met at, and not waited on": (
        "tide: 0:1 20:1\nvolcano.seconds: 3\nvolcano.length: 6\nvolcano.growth: 0",
        "player 3 2, player 1 4, vent 1 1, engine 3 1, piece 2 4, helicopter 4 2",
        """
        9 9 9 9 9 9 . . .
        9 8 7 6 5 4 . . .
        9 9 9 8 7 6 6 6 .
        . . . . . . . 6 .
        . 6 6 6 6 6 6 6 .
        . . . . . . . . .""",
    ),
}


@pytest.mark.parametrize("case", ISLANDS)
def test_the_plan_wins_where(case):
    assert planned(*ISLANDS[case]).wins
