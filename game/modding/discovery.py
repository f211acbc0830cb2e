"""Finds mods: bundled, in the player's folder, installed with pip, or named by path. Finding runs none."""

import importlib.metadata
import importlib.util
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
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
from game.modding.source_text import has_setup
from game.storage import folders
from game.storage.pack_folders import CHART, MANIFEST, MAX_BYTES, has_code, is_pack
from game.storage.text import read_text
from systems.core.blame import call
from systems.core.errors import InputError, ModError
from systems.core.mod import Mod
from systems.core.rulebook import Rulebook

ENTRY_POINT_GROUP = "floodline.mods"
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
        bundled = {source.name: source for source in _in_folder(resources.MODS, "bundled")}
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
        return _numbered(source_at(self.path, self.origin, self.name, self.entry_point), self.package_version)

    def as_of(self, version: str) -> "ModSource":
        """A bundled mod keeps its earlier versions, so that a run made under one still plays the same."""
        if self.origin != "bundled" or version == self.manifest.version:
            return self
        earlier = _in_folder(resources.MODS / "_earlier", self.origin)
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


def discover() -> list[ModSource]:
    found = [
        *_in_folder(resources.MODS, "bundled"),
        *_in_folder(folders.mods(), "mods folder"),
        *_installed(),
    ]
    own = {source.name for source in found if source.origin != "bundled"}
    found = [source for source in found if not (source.gives_way and source.name in own)]
    counts = Counter(source.name for source in found)

    def flagged(source: ModSource) -> ModSource:
        places = " and ".join(str(other.path) for other in found if other.name == source.name)
        return replace(source, problem=f"duplicate name: {places}") if counts[source.name] > 1 else source

    return sorted(map(flagged, found), key=lambda source: (source.name, source.path))


def enabled(switches: Collection[str]) -> list[ModSource]:
    """The mods that the player has switched on."""
    return [source for source in discover() if source.switch in switches] if switches else []


def resolve(wanted: Iterable[str | os.PathLike[str]]) -> list[ModSource]:
    """The mods that a player or a script named, each by its name or its path."""
    sources: list[ModSource] = []
    texts = [os.fspath(item) for item in wanted]
    found = discover() if texts else []
    for text in texts:
        source = _named(text, found)
        if source.problem:
            raise ModError(source.name, source.problem)
        if source.path not in (other.path for other in sources):
            sources.append(source)
    return sources


def local_mod(text: str) -> ModSource | None:
    """The one of this name in the current folder, whatever else has the name."""
    return next((source_at(path) for path in _paths_for(text) if _looks_like_a_mod(path)), None)


def _paths_for(text: str) -> list[Path]:
    return [path for path in map(Path, (text, f"{text}.py")) if text and os.path.exists(path)]


def _named(text: str, found: list[ModSource]) -> ModSource:
    if known := next((source for source in found if source.name == text.lower()), None):
        return (local_mod(text) if known.gives_way else None) or known
    if paths := _paths_for(text):
        return source_at(paths[0].parent if paths[0].name in (MANIFEST, CHART) else paths[0])
    names = ", ".join(source.name for source in found)
    raise InputError(f"there is no mod named '{text}' and no such file; the mods found are: {names}")


def _looks_like_a_mod(path: Path) -> bool:
    """Unlike a folder of pictures named `rain`, or a script `night.py` that plays the bundled mod."""
    if path.is_dir():
        return any(os.path.exists(path / name) for name in (CHART, MANIFEST, "__init__.py"))
    try:
        return path.suffix.lower() == ".py" and has_setup(read_text(path, MAX_BYTES))
    except InputError:
        return False


def _in_folder(folder: Path, origin: str) -> Iterator[ModSource]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return
    for path in paths:
        if not path.name.startswith((".", "_", "test_")) and (path.suffix.lower() == ".py" or path.is_dir()):
            yield source_at(path, origin)


def _installed() -> Iterator[ModSource]:
    for entry in importlib.metadata.entry_points(group=ENTRY_POINT_GROUP):
        # Looking up a dotted name would import its parents, and so run their code.
        top, *rest = entry.module.split(".")
        spec = importlib.util.find_spec(top)
        places = [*(spec.submodule_search_locations or []), spec.origin or ""] if spec else []
        path = Path(places[0], *rest) if places else Path(top)
        path = path if path.is_dir() else path.with_suffix(".py")
        source = source_at(path, "installed", entry.name, f"{entry.module}:{entry.attr or 'setup'}")
        yield _numbered(source, entry.dist.version if entry.dist else "")


def _numbered(source: ModSource, package_version: str) -> ModSource:
    if not package_version or source.manifest.version != Manifest(source.name).version:
        return source
    manifest = msgspec.structs.replace(source.manifest, version=package_version)
    return replace(source, manifest=manifest, package_version=package_version)
