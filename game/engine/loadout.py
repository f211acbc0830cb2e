"""Builds the rules of a game from its built-in features and a choice of mods."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Protocol

from game.engine.clashes import note_clashes
from game.engine.game import Game
from game.engine.keys.claims import check_keys, share_out_buttons
from systems.core.errors import InputError, ModError
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.rulebook import Rulebook
from systems.core.schedule import in_order
from systems.core.teams import judge_wins


class ModCode(Protocol):
    """A mod that has been found. It must be plain data, so that another process can load it too."""

    @property
    def name(self) -> str: ...
    @property
    def games(self) -> Sequence[str]: ...
    @property
    def dependencies(self) -> Sequence[str]: ...
    @property
    def path(self) -> Path: ...
    @property
    def problem(self) -> str: ...
    @property
    def description(self) -> str: ...
    @property
    def picture(self) -> str: ...
    @property
    def is_pack(self) -> bool: ...
    @property
    def brings(self) -> Sequence["ModCode"]:
        """The mods that it depends on, and that need no trust of their own."""

    def module(self) -> ModuleType: ...
    def set_up(self, rules: Rulebook) -> None: ...
    def reread(self) -> "ModCode": ...
    def as_of(self, version: str) -> "ModCode": ...
    def among(self, mods: Sequence["ModCode"]) -> "ModCode":
        """In the version that these others need."""


@dataclass(frozen=True)
class Loadout:
    game: Game
    features: tuple[str, ...] = ()  # those that are on, of the optional and the requested
    mods: tuple[ModCode, ...] = ()

    def rulebook(self) -> Rulebook:
        rules = Rulebook(self.game.foundation)
        features = self._features_on()
        judge_wins(rules)
        names = [self._name_of(feature) for feature in features]
        for feature, name in zip(features, names, strict=True):
            feature.setup(Mod(name, rules))
        for mod in in_load_order(together(self.mods), names):
            before = rules.summary()
            check_game(mod, self.game).set_up(rules)
            needs_a_feature = any(need not in rules.versions for need in mod.dependencies)
            if needs_a_feature or rules.summary() != before:
                rules.rule_mods.append(mod.name)
        needs = {mod.name: mod.dependencies for mod in self.mods}
        note_clashes(rules, {name: needs[name] for name in rules.versions})
        rules.schedule = in_order(rules.schedule)
        check_keys(self.game.schemes, rules)
        share_out_buttons(self.game.schemes[0], rules)
        return rules

    def without_needs_beyond(self, offered: Collection[str]) -> "Loadout":
        """Less the mods that depend on an optional feature which is not one of these."""
        lacking, rest = set(self.game.optional_features) - set(offered), self
        for mod in self.mods:
            rest = rest.without(mod.name) if not mod.problem and lacking & set(mod.dependencies) else rest
        return rest

    def with_every_feature(self) -> "Loadout":
        """But for one that is off by default and has a mod's name: the mod may be the older of the two."""
        taken = {mod.name for mod in self.mods}
        usable = (it for it in self.game.features if it.switch and (it.switch.default or it.id not in taken))
        return replace(self, features=tuple(it.id for it in usable))

    def with_features_pinned(self) -> "Loadout":
        """Those that its mods have switched on or off stay so, with or without the mods."""
        return replace(
            self, features=tuple(it.id for it in self._features_on() if it.switch or it.on_request)
        )

    @property
    def is_timed(self) -> bool:
        return any(feature.is_timed for feature in self._features_on())

    @property
    def recorded_features(self) -> tuple[str, ...]:
        """For a start, which must tell what its score counts though its mods are not at hand."""
        timed = (it.id for it in self._features_on() if it.is_timed and it.id not in self.features)
        return (*self.features, *timed)

    def _name_of(self, feature: Feature) -> str:
        gives_way = feature.shares_its_name and any(mod.name == feature.id for mod in self.mods)
        return f"{self.game.id}:{feature.id}" if gives_way else feature.id

    def _features_on(self) -> list[Feature]:
        known = self.game.features
        needed = {need for mod in self.mods if not mod.problem for need in mod.dependencies}
        wanted = {*self.features, *(it.id for it in known if it.on_request and it.id in needed)}
        wanted |= {it.id for it in known if it.comes_with_mods and self.mods}
        wanted |= {need for it in known if it.id in wanted for need in it.needs}
        replaced = {other for it in known if it.id in wanted for other in it.replaces}
        wanted |= {it.id for it in known if not (it.switch or it.on_request)}
        return [it for it in known if it.id in wanted - replaced]

    def without(self, name: str) -> "Loadout":
        """Less a mod, and all that depend on it."""
        rest = replace(self, mods=tuple(mod for mod in self.mods if mod.name != name))
        for mod in rest.mods:
            if name in mod.dependencies:
                rest = rest.without(mod.name)
        return rest


def together(mods: Sequence[ModCode]) -> tuple[ModCode, ...]:
    return tuple(mod.among(mods) for mod in mods)


def check_game(mod: ModCode, game: Game) -> ModCode:
    if game.id not in mod.games:
        raise ModError(mod.name, f'it is not for {game.title}: its manifest has no "{game.id}" in `games`')
    return mod


def pick_mods(needed: Collection[str], allowed: Iterable[ModCode]) -> tuple[ModCode, ...]:
    """A file or a code may use only the mods that the player has already chosen to trust."""
    by_name = {mod.name: mod for mod in allowed}
    by_name |= {it.name: it for name in needed if name in by_name for it in by_name[name].brings}
    if missing := [f"'{name}'" for name in needed if name not in by_name]:
        names = " and ".join(missing)
        raise InputError(
            f"this needs the mod {names}, which is missing or off: switch it on in Mods, or use --mod"
        )
    return tuple(by_name[name] for name in needed)


def in_load_order(mods: Iterable[ModCode], built_in: Collection[str]) -> list[ModCode]:
    """By dependency, then by name."""
    waiting: dict[str, ModCode] = {}
    for mod in sorted(mods, key=lambda mod: mod.name):
        if mod.problem:
            raise ModError(mod.name, mod.problem)
        if mod.name in waiting or mod.name in built_in:
            other = waiting[mod.name].path if mod.name in waiting else "a built-in feature"
            raise ModError(mod.name, f"duplicate name: {mod.path} and {other}")
        waiting[mod.name] = mod
    loaded = set(built_in)
    for mod in waiting.values():
        for need in mod.dependencies:
            if need not in waiting and need not in loaded:
                raise ModError(
                    mod.name, f"missing dependency '{need}': it is not installed, or is switched off"
                )
    ordered = []
    while waiting:
        ready = next((it for it in waiting.values() if loaded.issuperset(it.dependencies)), None)
        if ready is None:
            cycle = _cycle(waiting)
            raise ModError(cycle[0], f"its dependencies are a cycle: {' -> '.join(cycle)}")
        ordered.append(waiting.pop(ready.name))
        loaded.add(ready.name)
    return ordered


def _cycle(waiting: dict[str, ModCode]) -> list[str]:
    trail = [next(iter(waiting))]
    while trail[-1] not in trail[:-1]:
        trail.append(next(need for need in waiting[trail[-1]].dependencies if need in waiting))
    return trail[trail.index(trail[-1]) :]
