"""A lower bound on the moves left, for many states at once.

It plays an easier game. A colour that one move would absorb whole is wiped out, for one move: that
move has to come some time, and is never better later. When there is none, one *rainbow* move absorbs
what every colour would, which no real move can beat.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from game.flood_it.solver.bits import WORD_BITS, Words, count_sliced, either, to_packed, to_sliced
from game.flood_it.solver.layout import BitLayout

BATCH_WORDS = 1 << 16
"""A step's working set stays in the processor's cache."""


class Appraisal(NamedTuple):
    bounds: Ints
    inland: Words
    """Packed: each state's unflooded regions that no move would absorb yet."""


def appraise(layout: BitLayout, states: Words, tick: Callable[[], None]) -> Appraisal:
    batch = max(4, BATCH_WORDS // layout.links) * WORD_BITS
    parts = [_appraise_batch(layout, states[at : at + batch], tick) for at in range(0, len(states), batch)]
    if len(parts) == 1:
        return parts[0]
    return Appraisal(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def rainbow_moves(
    layout: BitLayout, unflooded: Words, inland: Words, present: Words, tick: Callable[[], None]
) -> Words:
    """A row for each step of the easier game: the sliced states for which it was a rainbow move.

    `present` has the colours of `unflooded`, which is used up.
    """
    steps = []
    while True:
        tick()
        hidden = layout.colours_in(inland)
        unfinished = either(hidden, axis=0)
        wiping = either(present ^ hidden, axis=0)
        steps.append(unfinished & ~wiping)
        if not np.count_nonzero(unfinished):
            return np.array(steps)
        if np.count_nonzero(wiping):
            # A state that wipes out a colour keeps the other colours' bordering regions.
            blocks = layout.by_colour(unflooded)
            blocks &= (hidden & wiping)[:, None]
            unflooded |= inland
        else:
            unflooded = inland.copy()
        present = hidden
        inland = layout.inland(unflooded)


def _appraise_batch(layout: BitLayout, states: Words, tick: Callable[[], None]) -> Appraisal:
    unflooded = to_sliced(states, layout.rows)
    inland, present = layout.inland(unflooded), layout.colours_in(unflooded)
    moves = np.concatenate([present, rainbow_moves(layout, unflooded, inland, present, tick)])
    return Appraisal(count_sliced(moves, len(states)), to_packed(inland, len(states)))
