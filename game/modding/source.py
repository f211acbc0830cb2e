"""One mod as it lies on the disk. None of its code is run until it is set up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType

import msgspec

import resources
from game.engine.loadout import ModCode
from game.engine.mode import Mode
from game.modding.assets import check_assets, picture_named
from game.modding.importer import import_mod, setup_of, source_files
from game.modding.manifest import Manifest, read_manifest
from game.modding.own_mode import OwnMode
from game.modding.packs import read_pack
from game.storage.pack_folders import has_code, is_pack
from systems.core.blame import call
from systems.core.errors import InputError
from systems.core.mod import Mod
from systems.core.rulebook import Rulebook

FIRST_BUNDLED = ("atoll", "diagonals", "sharks", "volcano")
"""No player's mod ever had one of these names. Any other may have been theirs before it was the game's."""
MOVED_SYSTEMS = {"sharks": ("hunting", "biting"), "volcano": ("burning",)}
"""Since version 1.0 of these bundled mods, on which other mods were built."""


@dataclass(frozen=True)
class ModSource:
    path: Path
    origin: str  # "bundled", "mods folder", "installed" or "path"
    manifest: Manifest
    problem: str = ""  # why it cannot be loaded
    entry_point: str = ""  # `module:function`, for an installed one
    package_version: str = ""  # of an installed one, if that stands in for its manifest's
    is_pack: bool = False

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def games(self) -> tuple[str, ...]:
        return self.manifest.games

    @property
    def dependencies(self) -> tuple[str, ...]:
        return self.manifest.dependencies

    @property
    def description(self) -> str:
        return self.manifest.description

    @property
    def picture(self) -> str:
        """Raises ModError if its manifest names one that cannot be used."""
        return picture_named(self.name, self.manifest.picture, self.path)

    @property
    def has_code(self) -> bool:
        return not self.is_pack or has_code(self.path)

    @property
    def brings(self) -> list["ModSource"]:
        """A pack may use bundled mods, which are the game's own code, without their being switched on."""
        if not (self.is_pack and self.dependencies):
            return []
        bundled = {source.name: source for source in mods_in(resources.MODS, "bundled")}
        brought = [bundled.pop(name) for name in self.dependencies if name in bundled]
        for source in brought:
            brought += [bundled.pop(name) for name in source.dependencies if name in bundled]
        return brought

    @property
    def gives_way(self) -> bool:
        """Whether a player's own mod of this name is taken in its place."""
        return self.origin == "bundled" and self.name not in FIRST_BUNDLED

    @property
    def switch(self) -> str:
        """Its entry in `enabled_mods`. To switch one mod on must never be to trust its namesake."""
        return f"bundled:{self.name}" if self.gives_way else self.name

    @property
    def base_mode(self) -> str:
        """If it is a mode, the built-in one that it is made from. A game's first mode has the game's id."""
        return (self.manifest.mode.base or self.games[0]) if self.manifest.mode and self.games else ""

    def mode_over(self, base: Mode) -> Mode:
        assert self.manifest.mode
        return OwnMode(base, self.name, self.manifest.description, self.manifest.mode, self.picture)

    def reread(self) -> "ModSource":
        source = source_at(self.path, self.origin, self.name, self.entry_point)
        return with_package_version(source, self.package_version)

    def as_of(self, version: str) -> "ModSource":
        """A bundled mod keeps its earlier versions, so that a run made under one still plays the same."""
        if self.origin != "bundled" or version == self.manifest.version:
            return self
        earlier = mods_in(resources.MODS / "_earlier", self.origin)
        return next((it for it in earlier if (it.name, it.manifest.version) == (self.name, version)), self)

    def among(self, mods: Sequence[ModCode]) -> "ModSource":
        """A mod that builds on a bundled one gets the version that release 1 had."""
        if self.origin != "bundled" or self.name not in MOVED_SYSTEMS:
            return self
        others = (it for it in mods if isinstance(it, ModSource) and it.origin != "bundled")
        return self.as_of("1.0") if any(it._builds_on(self.name) for it in others) else self

    def _builds_on(self, name: str) -> bool:
        if self.problem or self.is_pack or self.base_mode:  # release 1 had no packs or modes
            return False
        if name in self.dependencies:
            return True
        # A system can be named with no dependency on its mod.
        quoted = [f"{mark}{system}{mark}".encode() for system in MOVED_SYSTEMS[name] for mark in "'\""]
        try:
            return any(text in file.read_bytes() for file in source_files(self.path) for text in quoted)
        except OSError:
            return False  # reported when it is loaded

    def module(self) -> ModuleType:
        return import_mod(self.path, self.entry_point)

    def set_up(self, rules: Rulebook) -> None:
        """This is where its code is first run."""
        rules.versions[self.name], rules.folders[self.name] = self.manifest.version, str(self.path)
        if self.package_version:
            rules.unnumbered.add(self.name)
        call(rules, self.name, self._register, rules)

    def _register(self, rules: Rulebook) -> None:
        mod = Mod(self.name, rules)
        for name, entry in self.manifest.settings.items():
            mod.add_setting(name, **msgspec.structs.asdict(entry))
        if self.manifest.mode and self.manifest.mode.score:
            rules.scorers[:] = [(owner, count) for owner, count in rules.scorers if owner in rules.versions]
        if self.has_code:
            setup_of(self.path, self.entry_point)(mod)
        check_assets(rules, self.name)


def source_at(path: Path, origin: str = "path", name: str = "", entry_point: str = "") -> ModSource:
    path = path.resolve()
    name = (name or path.stem).lower().replace(" ", "_")
    has_chart = is_pack(path)
    try:
        manifest = read_pack(path, name) if has_chart else read_manifest(path, name)
    except InputError as error:
        return ModSource(path, origin, Manifest(name), str(error), entry_point, is_pack=has_chart)
    return ModSource(path, origin, manifest, "", entry_point, is_pack=has_chart)


def mods_in(folder: Path, origin: str) -> Iterator[ModSource]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return
    for path in paths:
        if not path.name.startswith((".", "_", "test_")) and (path.suffix.lower() == ".py" or path.is_dir()):
            yield source_at(path, origin)


def with_package_version(source: ModSource, package_version: str) -> ModSource:
    if not package_version or source.manifest.version != Manifest(source.name).version:
        return source
    manifest = msgspec.structs.replace(source.manifest, version=package_version)
    return replace(source, manifest=manifest, package_version=package_version)
