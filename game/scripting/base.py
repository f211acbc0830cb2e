"""What both games offer to a script."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, Self, TypeAlias, TypeVar

from components.arrays import Bools, Bytes, Floats
from components.core import Status
from components.start import Settings, Value
from game.mods.discovery import ModSource, resolve
from game.mods.importer import import_mod
from game.mods.loadout import Loadout
from game.runs.run import Run
from game.storage.codes import share_code
from game.storage.files import write_atomically
from game.storage.reviving import pick_mods
from game.storage.run_files import encode_run, saved
from systems.core.errors import InputError
from systems.core.world import World

R = TypeVar("R", bound=Run[Any])
A = TypeVar("A", Bools, Bytes, Floats)

FilePath: TypeAlias = str | os.PathLike[str]
ModSettings: TypeAlias = Mapping[str, Mapping[str, Value]]

named_mods: dict[str, ModSource] = {}
"""The mods that this process has asked for itself, which `load` may therefore use."""


def trust(mods: FilePath | Iterable[FilePath]) -> tuple[ModSource, ...]:
    sources = resolve([mods] if isinstance(mods, str | os.PathLike) else mods)
    named_mods.update({source.name: source for source in sources})
    return tuple(sources)


def checked_settings(loadout: Loadout, chosen: ModSettings | None) -> Settings:
    declared = loadout.rulebook().settings if chosen else {}
    for mod, values in (chosen or {}).items():
        if unknown := sorted(set(values) - set(declared.get(mod, {}))):
            raise InputError(f"'{mod}' is not in play, or has no setting '{unknown[0]}'")
    return {mod: dict(values) for mod, values in (chosen or {}).items()}


class Playable(Generic[R]):
    _run: R
    _mods: tuple[ModSource, ...]

    @classmethod
    def _around(cls, run: R, mods: tuple[ModSource, ...]) -> Self:
        game = cls.__new__(cls)
        game._run, game._mods = run, mods
        return game

    @property
    def world(self) -> World:
        """For a mod's tests. A change made through it is in no replay."""
        return self._run.world

    @property
    def status(self) -> Status:
        return self._run.status

    @property
    def par(self) -> int | None:
        """None only when a mod keeps the planned route, or the solver's line, from winning."""
        par: int | None = self._run.start.par
        return par

    @property
    def code(self) -> str | None:
        """The share code; None for an island or board from a file."""
        return share_code(self._run.start)

    def module(self, mod: str) -> ModuleType:
        """A mod's own module, with the very classes that this game uses."""
        return import_mod(pick_mods([mod], self._mods)[0])

    def digest(self) -> str:
        """A hash of the whole state."""
        return self._run.digest()

    def save(self, path: FilePath) -> None:
        write_atomically(Path(path), encode_run(saved(self._run)))

    def _as_rows(self, cells: A) -> A:
        rows = cells.reshape(self.world.geometry.height, self.world.geometry.width).copy()
        rows.flags.writeable = False
        return rows
