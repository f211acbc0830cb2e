"""A layer is drawn from the world, and is no part of its state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

KINDS = ("decoration", "light", "overlay", "weather")
"""From the ground up."""


@dataclass
class Layer:
    """A removed layer keeps its place, so others can still refer to it."""

    name: str
    mod: str
    kind: str
    paint: Callable[[Any, Any], object] | None
    """Given the world, and the brush for its kind."""
