"""Checks what a mod gives the public functions, so that a mistake is reported where it was made."""

import reprlib
from collections.abc import Iterator, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from systems.core.blame import warn
from systems.core.world import World


def numbers_in(given: object, wanted: str) -> NDArray[Any]:
    """One number or many, as an array. `wanted` says what they should have been."""
    if isinstance(given, Set | Iterator):
        given = sorted(given) if isinstance(given, Set) else list(given)
    try:
        numbers = np.asarray(given)
        if numbers.dtype.kind not in "biuf":
            numbers = np.array([float(it) for it in numbers.flat]).reshape(numbers.shape)
    except (TypeError, ValueError, OverflowError):
        raise TypeError(f"{wanted}, not {reprlib.repr(given)}") from None
    return np.atleast_1d(numbers)


def cells_in(world: World, given: object) -> NDArray[np.intp]:
    """What release 1 let pass is still taken as it was then, with a warning."""
    count = world.geometry.cells
    wanted = f"a cell is a whole number from 0 to {count - 1}"
    numbers = numbers_in(given, wanted)
    if numbers.dtype.kind == "b":
        warn(world, f"{wanted}, and these are booleans: pass np.flatnonzero(mask)")
    elif (odd := strays(numbers, count)).size:
        if (outside := odd[~((-count - 1 < odd) & (odd < count))]).size:
            raise IndexError(f"{wanted}, not {outside[0]}")
        warn(world, f"{wanted}, not {odd[0]}")
    return numbers.astype(np.intp, copy=False)


def strays(numbers: NDArray[Any], count: int) -> NDArray[Any]:
    """Those that are not among the first `count` whole numbers."""
    fits = (numbers >= 0) & (numbers < count)
    if numbers.dtype.kind == "f":
        fits &= numbers == np.floor(numbers)
    odd: NDArray[Any] = numbers[~fits]
    return odd


def paired(
    cells: NDArray[np.intp], numbers: NDArray[Any], noun: str
) -> tuple[NDArray[np.intp], NDArray[Any]]:
    """Two flat arrays, with a number for each cell."""
    try:
        each = numbers if numbers.shape == cells.shape else np.broadcast_to(numbers, cells.shape)
    except ValueError:
        raise ValueError(
            f"give one {noun}, or one for each cell: not {numbers.size} for {cells.size}"
        ) from None
    return cells.ravel(), each.ravel()
