"""What every game offers to a script."""

import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import ClassVar, Self, TypeAlias, TypeVar

from components.core.arrays import Bools, Bytes, Floats, Ints
from components.core.start import Options, Value
from components.core.teams import Status
from game.engine.loadout import pick_mods
from game.engine.match import Match
from game.engine.mode import Mode, Recipe
from game.engine.roster import Modes
from game.engine.run import Run
from game.engine.saved_run import SavedRun
from game.modding.discovery import enabled, resolve
from game.modding.source import ModSource
from game.storage import fingerprints
from game.storage.codes import code_of
from game.storage.files import write_atomically
from game.storage.opening import opened
from game.storage.run_files import encode_run
from game.storage.settings_file import SettingsFile
from systems.core.errors import InputError
from systems.core.world import World

A = TypeVar("A", Bools, Bytes, Floats, Ints)

FilePath: TypeAlias = str | os.PathLike[str]
ModSettings: TypeAlias = Mapping[str, Mapping[str, Value]]

named_mods: dict[str, ModSource] = {}
"""The mods that this process has asked for itself, which `load` may therefore use."""


def trust(mods: FilePath | Iterable[FilePath]) -> tuple[ModSource, ...]:
    sources = resolve([mods] if isinstance(mods, str | os.PathLike) else mods)
    named_mods.update({source.name: source for source in sources})
    return tuple(sources)


def recipe_for(
    mode: Mode,
    options: Options,
    seed: object,
    mods: FilePath | Iterable[FilePath],
    tuning: ModSettings | None,
) -> Recipe:
    chosen = {mod: dict(values) for mod, values in (tuning or {}).items()}
    recipe = Recipe(mode, options, "" if seed is None else str(seed), trust(mods), chosen)
    recipe.mode.check_chosen(options)
    if chosen or len(recipe.mods) > 1:
        rules = recipe.loadout.rulebook()
        for mod, values in chosen.items():
            if unknown := sorted(set(values) - set(rules.settings.get(mod, {}))):
                raise InputError(f"'{mod}' is not in play, or has no setting '{unknown[0]}'")
        _warn(rules.clashes)
    return recipe


def check_computers(computers: Mapping[int, str]) -> Mapping[int, str]:
    if not isinstance(computers, Mapping):
        raise InputError(
            f"computers must give a level for each player, as in {{1: 'hard'}}; not {computers!r}"
        )
    return computers


def trusted_in_script(mods: FilePath | Iterable[FilePath]) -> list[ModSource]:
    """Those that the player has switched on, those named earlier in this process, and these."""
    trust(mods)
    return [*enabled(SettingsFile({}).preferences.enabled_mods), *named_mods.values()]


def open_match(source: FilePath, mods: Iterable[FilePath], modes: Modes) -> Match:
    found = opened(os.fspath(source), modes, trusted_in_script(mods))
    if isinstance(found, SavedRun):
        match, difference = Match.resume(found), ""
    else:
        match = Match.begin(found)
        difference = fingerprints.difference(found, match.run.world)
    _warn(filter(None, [difference, *match.run.rules.clashes]))
    return match


def _warn(texts: Iterable[str]) -> None:
    for text in texts:
        warnings.warn(text, stacklevel=4)  # at the script's own line


class Playable:
    _MODE: ClassVar[Mode]
    _match: Match

    @classmethod
    def _around(cls, match: Match) -> Self:
        game = cls.__new__(cls)
        game._match = match
        return game

    @property
    def _run(self) -> Run:
        return self._match.run

    @property
    def world(self) -> World:
        """For a mod's tests. A change made through it is in no replay."""
        return self._run.world

    @property
    def status(self) -> Status:
        return self._run.status

    @property
    def score(self) -> int:
        """What `par` is compared with: steps, moves or tenths of a second; or what a mod's mode counts."""
        return self._run.score

    @property
    def par(self) -> int | None:
        """None only when no way to win is found under a mod's rules."""
        return self._run.par

    @property
    def code(self) -> str | None:
        """The share code; None for an island or board from a file."""
        return code_of(self._match.mode, self._run)

    def module(self, mod: str) -> ModuleType:
        """A mod's own module, with the very classes that this game uses."""
        (source,) = pick_mods([mod], self._match.mods)
        return source.module()

    def digest(self) -> str:
        """A hash of the whole state."""
        return self._run.digest()

    def save(self, path: FilePath) -> None:
        write_atomically(Path(path), encode_run(self._match.saved()))

    def _as_rows(self, cells: A) -> A:
        rows = cells.reshape(self.world.geometry.height, self.world.geometry.width).copy()
        rows.flags.writeable = False
        return rows
