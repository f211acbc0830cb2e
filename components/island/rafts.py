"""Sailing."""

from dataclasses import dataclass


@dataclass
class Sailing:
    SAVED_AS = "Sailing"

    vessel: int


@dataclass(frozen=True)
class Embarked:
    player: int
