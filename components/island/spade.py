"""Digging."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dug:
    player: int
    cell: int
