"""All the built-in modes together, and ways to pick among them."""

from collections.abc import Mapping
from typing import TypeAlias

from game.engine.game import Game
from game.engine.mode import GivesMode, Mode
from systems.core.errors import ModError

Modes: TypeAlias = Mapping[str, Mode]
"""By id, in the menu's order."""


def mode_from(mod: GivesMode, modes: Modes) -> Mode:
    if not (base := modes.get(mod.base_mode)):
        bases = ", ".join(it.id for it in modes.values() if it.is_a_base)
        raise ModError(mod.name, f"its mode's `base` must be one of {bases}; not {mod.base_mode!r}")
    return mod.mode_over(base)


def set_up_modes(modes: Modes) -> list[Mode]:
    return [mode for mode in modes.values() if mode.is_set_up]


def one_for_each_game(modes: Modes) -> list[Mode]:
    first: dict[Game, Mode] = {}
    for mode in modes.values():
        first.setdefault(mode.game, mode)
    return list(first.values())
