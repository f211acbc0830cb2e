"""What the picture says that a move would take, against what the rules then do."""

import itertools

import numpy as np
import pytest

from components.flood_it.painting import Tiles
from components.flood_it.terrain import Unlocked
from game.engine.mode import Recipe
from game.engine.run import Run
from game.flood_it.classic import ClassicBoard
from game.flood_it.views.board_state import BoardState
from game.flood_it.views.waters import one_water
from systems.flood_it.judging import is_flooded

IDEAS = dict.fromkeys(("outline", "rocks", "wild_tiles", "locks"), True)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_preview_is_exact_through_wild_tiles_and_locks_that_the_same_move_opens(grid):
    mode, taken_at_once = ClassicBoard(), 0
    options = {"width": 18, "height": 16, "colours": 3, "grid": grid, "start": "anywhere", **IDEAS}
    for seed in range(8):
        made = mode.make_at_once(Recipe(mode, options, str(seed)))
        colours = [move % 3 for move in range(90)]
        run = Run(made.rules, made.start, [(frame, 0, str(colour)) for frame, colour in enumerate(colours)])
        for colour in itertools.takewhile(lambda _, run=run: not is_flooded(run.world), colours):
            state = BoardState(run.world, one_water(run.world))
            taken, events = state.taken_by(colour, state.waters[0]), run.step()
            assert np.array_equal(taken, run.world.single(Tiles).region & ~state.flooded)
            taken_at_once += sum(taken[it.cells].any() for it in events if isinstance(it, Unlocked))
        assert is_flooded(run.world)
    assert taken_at_once
