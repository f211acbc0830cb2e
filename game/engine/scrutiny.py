"""What a mode tells `mods check`, which knows no game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from components.core.start import Options
from systems.core.rulebook import Rulebook
from systems.core.world import World


class TrialGame(NamedTuple):
    options: Options
    seed: str
    is_required: bool = True
    """False for one that release 1 did not play, so that to fail in it is only a warning."""


class ReadOnly(NamedTuple):
    """An array of the cells that a mod must not write to, unless it has replaced the `keeper` system."""

    field: str
    advice: str
    keeper: str = ""


@dataclass(frozen=True)
class Scrutiny:
    read_only: tuple[ReadOnly, ...] = ()
    par_advice: str = ""
    """For the author of a mod under which few levels have a par."""
    foreseen: Callable[[World], Mapping[str, object]] | None = None
    """What a forecast follows, by name. Each value changes whenever that does."""
    foreseen_whole: Callable[[Rulebook], Collection[str]] = lambda rules: ()
    """The mods whose late systems a forecast runs too."""
