"""Finds mods: bundled, in the player's folder, installed with pip, or named by path. Finding runs none."""

import importlib.metadata
import importlib.util
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import resources
from game.modding.source import ModSource, mods_in, source_at, with_package_version
from game.modding.source_text import has_setup
from game.storage import folders
from game.storage.pack_folders import CHART, MANIFEST, MAX_BYTES
from game.storage.text import read_text
from systems.core.errors import InputError, ModError

ENTRY_POINT_GROUP = "floodline.mods"


def discover() -> list[ModSource]:
    found = [
        *mods_in(resources.MODS, "bundled"),
        *mods_in(folders.mods(), "mods folder"),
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


def _installed() -> Iterator[ModSource]:
    for entry in importlib.metadata.entry_points(group=ENTRY_POINT_GROUP):
        # Looking up a dotted name would import its parents, and so run their code.
        top, *rest = entry.module.split(".")
        spec = importlib.util.find_spec(top)
        places = [*(spec.submodule_search_locations or []), spec.origin or ""] if spec else []
        path = Path(places[0], *rest) if places else Path(top)
        path = path if path.is_dir() else path.with_suffix(".py")
        source = source_at(path, "installed", entry.name, f"{entry.module}:{entry.attr or 'setup'}")
        yield with_package_version(source, entry.dist.version if entry.dist else "")
