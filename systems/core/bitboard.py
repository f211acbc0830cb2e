"""Sets of cells as Python integers, one bit a cell: a whole frontier steps in a few shifts."""

from collections.abc import Iterable, Iterator

import numpy as np

from components.core.arrays import Bools, Ints

MANY_CELLS = 64
"""From so many, numpy makes a set of them sooner."""


def to_bits(mask: Bools) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def to_mask(bits: int, cells: int) -> Bools:
    packed = np.frombuffer(bits.to_bytes((cells + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=cells, bitorder="little").view(np.bool_)


class Spreader:
    """Grows a set by one step. It is built from a neighbour table, so it suits any grid."""

    def __init__(self, neighbours: Ints) -> None:
        jumps = neighbours - np.arange(len(neighbours))[:, None]
        distinct = [int(jump) for jump in np.unique(jumps) if jump]
        movers = {jump: to_bits(np.asarray((jumps == jump).any(axis=1))) for jump in distinct}
        self._forward = [(jump, cells) for jump, cells in movers.items() if jump > 0]
        self._backward = [(-jump, cells) for jump, cells in movers.items() if jump < 0]

    def __call__(self, bits: int) -> int:
        """The cells of `bits` with all their neighbours."""
        grown = bits
        for jump, cells in self._forward:
            grown |= (bits & cells) << jump
        for jump, cells in self._backward:
            grown |= (bits & cells) >> jump
        return grown


def bits_of(cells: Iterable[int]) -> int:
    if len(distinct := set(cells)) < MANY_CELLS:
        return sum(1 << int(cell) for cell in distinct)
    return to_bits(np.bincount(np.fromiter(distinct, np.intp)) > 0)


def cells_of(bits: int) -> Iterator[int]:
    while bits:
        yield (cell := bits.bit_length() - 1)
        bits ^= 1 << cell
