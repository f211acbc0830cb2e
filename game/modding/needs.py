"""The mods that a mod depends on and cannot have: those that are off, and those that are not there."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.loadout import ModCode
from game.modding.discovery import discover
from game.modding.source import ModSource
from systems.core.feature import features_of

MOST_NAMED = 8


class Unmet(NamedTuple):
    off: list[ModSource]
    missing: list[str]

    @property
    def listed(self) -> str:
        states = ((self.missing, "not installed"), ([it.name for it in self.off], "switched off"))
        lacks = [f"{listed(its)}, which {'are' if its[1:] else 'is'} {state}" for its, state in states if its]
        return ", and ".join(lacks)

    @property
    def in_words(self) -> str:
        """Nothing, if nothing is lacking."""
        return f"It needs {self.listed}." if self.listed else ""


def unmet_needs(mod: ModSource, on: Iterable[ModCode]) -> Unmet:
    """With all that those depend on in turn."""
    unmet, wanted = Unmet([], []), list(mod.dependencies)
    usable = {it.name: it for it in (*on, *mod.brings)}
    found = {it.name: it for it in discover()} if wanted else {}
    seen = {mod.name, *(it.id for game in mod.games for it in features_of(game))}
    for name in wanted:
        if name in seen:
            continue
        seen.add(name)
        if name in usable:
            wanted += usable[name].dependencies
            usable |= {it.name: it for it in usable[name].brings}
        elif name in found:
            unmet.off.append(found[name])
            wanted += found[name].dependencies
        else:
            unmet.missing.append(name)
    return unmet


def not_bundled(mod: ModSource) -> list[str]:
    """Of the mods that it depends on, those that whoever gets it may not have."""
    unmet = unmet_needs(mod, ())
    return [*unmet.missing, *(it.name for it in unmet.off if it.origin != "bundled")]


def listed(names: list[str]) -> str:
    return " and ".join(f"'{name[:40]}'" for name in names[:MOST_NAMED])
