"""How the results of a mod's mode are told. Its records keep this, so that they outlive the mod."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Best: TypeAlias = Literal["lowest", "highest"]


@dataclass(frozen=True)
class Billing:
    title: str
    score: str = ""  # what it counts, in the plural; empty if that is as in its base
    best: Best = "lowest"
    is_endless: bool = False  # nobody wins, and the score counts however it ends
