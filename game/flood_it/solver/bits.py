"""A table of bits, states by regions, in its two layouts.

*Packed* is `[state, word]` with a bit for each region: good for picking, counting and comparing states.
*Sliced* is `[region, word]` with a bit for each state: one operation on a row serves 64 states a word.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from components.core.arrays import Bools, Ints

Words: TypeAlias = NDArray[np.uint64]

WORD_BITS = 64
BIT_OF_BYTE = (1 << np.arange(8)).astype(np.uint8)[:, None]

either = np.bitwise_or.reduce


def words_for(bits: int) -> int:
    return math.ceil(bits / WORD_BITS)


def pack(flags: Bools) -> Words:
    """Rows of flags as rows of words."""
    padded = np.zeros((len(flags), words_for(flags.shape[1]) * WORD_BITS), np.bool_)
    padded[:, : flags.shape[1]] = flags
    return np.packbits(padded, axis=1, bitorder="little").view(np.uint64)


def to_sliced(packed: Words, regions: int) -> Words:
    states = len(packed)
    columns = np.zeros((math.ceil(regions / 8), 1, words_for(states) * WORD_BITS), np.uint8)
    columns[:, 0, :states] = packed.view(np.uint8).T[: len(columns)]
    sliced = np.packbits(columns & BIT_OF_BYTE, bitorder="little").view(np.uint64)
    return sliced.reshape(-1, words_for(states))[:regions]


def to_packed(sliced: Words, states: int) -> Words:
    """`sliced` must have a multiple of eight rows."""
    flags = np.unpackbits(sliced.view(np.uint8), bitorder="little").reshape(len(sliced) // 8, 8, -1)
    columns = np.bitwise_or.reduce(flags * BIT_OF_BYTE, axis=1)
    packed = np.zeros((states, words_for(len(sliced)) * 8), np.uint8)
    packed[:, : len(columns)] = columns[:, :states].T
    return packed.view(np.uint64)


def count_sliced(sliced: Words, states: int) -> Ints:
    """For each state, the number of rows in which its bit is set."""
    flags = np.unpackbits(sliced.view(np.uint8), axis=1, count=states, bitorder="little")
    return np.asarray(flags.sum(axis=0, dtype=np.uint16), np.int64)


def count_packed(packed: Words) -> Ints:
    return np.asarray(np.bitwise_count(packed.T, order="C").sum(axis=0, dtype=np.int64))


def any_packed(packed: Words) -> Bools:
    """Whether each state has a bit set. numpy reduces along a short last axis slowly, hence the copy."""
    return np.asarray(np.bitwise_or.reduce(packed.T.copy(), axis=0) != 0).T
