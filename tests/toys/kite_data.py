"""A toy feature's data: it becomes components/island/kite.py."""

from dataclasses import dataclass


@dataclass
class Kite:
    SAVED_AS = "Kite"

    height: int = 0
