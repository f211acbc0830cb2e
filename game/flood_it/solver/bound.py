"""A lower bound on the moves left, for many states at once.

It plays an easier game. A colour whose every region touches the flood is wiped out, for one move: that
move has to come some time, and is never better later. When there is none, one *wild* move absorbs the
neighbours of all colours, which no real move can beat.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from components.core.arrays import Ints
from game.flood_it.solver.bits import WORD_BITS, Words, count_sliced, to_packed, to_sliced
from game.flood_it.solver.layout import BitLayout

BATCH_WORDS = 1 << 16
"""A step's working set stays in the processor's cache."""


class Appraisal(NamedTuple):
    bounds: Ints
    inland: Words
    """Packed: each state's unflooded regions that do not touch the flood."""


def appraise(layout: BitLayout, states: Words, tick: Callable[[], None]) -> Appraisal:
    batch = max(4, BATCH_WORDS // layout.links) * WORD_BITS
    parts = [_appraise_batch(layout, states[at : at + batch], tick) for at in range(0, len(states), batch)]
    if len(parts) == 1:
        return parts[0]
    return Appraisal(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _appraise_batch(layout: BitLayout, states: Words, tick: Callable[[], None]) -> Appraisal:
    either = np.bitwise_or.reduce
    unflooded = to_sliced(states, layout.rows)
    by_colour = (len(layout.colours), layout.block, -1)
    inland = first_inland = layout.inland(unflooded)
    present = either(unflooded.reshape(by_colour), axis=1)
    moves = [present]
    while True:
        tick()
        hidden = either(inland.reshape(by_colour), axis=1)
        unfinished = either(hidden, axis=0)
        if not np.count_nonzero(unfinished):
            break
        wiping = either(present ^ hidden, axis=0)
        moves.append((unfinished & ~wiping)[None])
        # A state that wipes out a colour keeps the other colours' bordering regions.
        blocks = unflooded.reshape(by_colour)
        blocks &= (hidden & wiping)[:, None]
        unflooded |= inland
        present = hidden
        inland = layout.inland(unflooded)
    return Appraisal(count_sliced(np.concatenate(moves), len(states)), to_packed(first_inland, len(states)))
