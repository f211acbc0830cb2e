"""How slow work reports on itself."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Told the share done, from 0 to 1. It may raise to abandon the work, and never alters the result."""


def unwatched(share: float) -> None:
    """The progress of work that nobody is waiting on."""


def part(progress: Progress, first: float, last: float) -> Progress:
    """The progress of the stretch of a longer job that runs from one share to another."""
    return lambda share: progress(first + share * (last - first))
