"""What `world.random` takes to choose from."""

import numpy as np
import pytest

from systems.core.random import Random


def test_a_cell_is_chosen_from_a_mask_as_from_the_cells_that_it_marks():
    mask, by_mask, by_cells = np.arange(40) % 7 == 3, Random(1, "a"), Random(1, "a")
    assert [by_mask.cell(mask) for _ in range(20)] == [by_cells.cell(np.flatnonzero(mask)) for _ in range(20)]


@pytest.mark.parametrize(("method", "nothing"), [("choice", []), ("cell", []), ("cell", np.zeros(9, bool))])
def test_choosing_from_nothing_says_so(method, nothing):
    with pytest.raises(ValueError, match="is empty"):
        getattr(Random(1, "a"), method)(nothing)
