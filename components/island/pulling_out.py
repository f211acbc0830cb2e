"""Pulling a partner out of the water."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PulledOut:
    player: int
    helper: int
    origin: int
