"""How slow work reports on itself."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Told the share done, from 0 to 1. It may raise to abandon the work, and never alters the result."""


def unwatched(share: float) -> None:
    """The progress of work that nobody is waiting on."""


def stage(progress: Progress, start: float, length: float) -> Progress:
    """The progress of one stretch of a longer job."""
    return lambda share: progress(start + share * length)
