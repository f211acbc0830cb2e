"""A built-in rule. Any file of a game's package in `systems` that has a `FEATURE` is found here."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

import systems
from components.core.start import Value
from systems.core.declarations import Option, Tip
from systems.core.mod import Mod

BY_DIFFICULTY = "by difficulty"
"""As an option's value, leaves the setting to its feature's presets."""


@dataclass(frozen=True)
class Feature:
    id: str
    """Stored in runs, codes and settings, and seeds its random streams, so it never changes."""
    setup: Callable[[Mod], None]
    order: int = 1000
    """Features are set up, and listed, from the lowest."""
    switch: Option | None = None
    """Makes it optional: this is its flag and its menu row."""
    tip: Tip | None = None
    """Its entry under How to play."""
    options: Mapping[str, Option] = field(default_factory=dict)
    """Further flags and rows, each of which `sets` one of its settings."""
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    """For a setting, its value at each difficulty."""
    on_request: bool = False
    """It is on only where a mode, a level or a mod's dependencies name it. Give its id a colon, which no
    mod's name has."""
    comes_with_mods: bool = False
    """It is on with any mod too, so that its components work for a mod that merely attaches them."""
    needs: tuple[str, ...] = ()
    """Features that come on with it."""
    replaces: tuple[str, ...] = ()
    """Features that go off, as it takes their keys or their place."""
    shares_its_name: bool = False
    """Whether a mod, which may be the older of the two, can have its id and be on beside it. It must have
    no settings, systems or random streams, as those go by the name."""
    is_timed: bool = False
    """Whether it makes the score tenths of a second."""


def game_ids() -> list[str]:
    return [found.name for found in pkgutil.iter_modules(systems.__path__) if found.name != "core"]


@cache
def features_of(game: str) -> tuple[Feature, ...]:
    package = importlib.import_module(f"systems.{game}")
    names = (found.name for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."))
    modules = map(importlib.import_module, names)
    features = (module.FEATURE for module in modules if hasattr(module, "FEATURE"))
    return tuple(sorted(features, key=lambda feature: (feature.order, feature.id)))
