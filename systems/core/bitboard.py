"""Sets of cells as Python integers, one bit a cell: a whole frontier steps in a few shifts."""

import numpy as np

from components.core.arrays import Bools, Ints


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
