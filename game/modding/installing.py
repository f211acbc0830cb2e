"""Puts a parcel in the mods folder, switched off: all of it or none, and losing nothing that was there."""

import itertools
import os
import secrets
import shutil
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from game.engine.words import counted
from game.modding.contents import is_fit_name
from game.modding.discovery import discover
from game.modding.kinds import Kind
from game.modding.needs import listed, unmet_needs
from game.modding.parcels import PACKAGE, Parcel
from game.modding.profile import Profile
from game.modding.source import ModSource, source_at
from game.storage import folders
from game.storage.files import patiently
from game.storage.settings_file import SettingsFile
from game.storage.zips import shown
from systems.core.errors import InputError

REPLACED = "_replaced"
"""A folder among the mods, in which none are looked for."""
TRUST = "It holds Python, which runs with your rights once it is on. Switch on only what you trust."


def in_the_way_of(parcel: Parcel) -> list[Path]:
    """What it would replace in the mods folder. Raises InputError if it cannot be installed at all."""
    name = parcel.name
    if name.startswith("test_") or not is_fit_name(name):
        raise InputError(f"no mod in the mods folder can be named '{name}': change the name in its manifest")
    for other in discover():
        if other.name == name and other.origin != "mods folder" and not other.gives_way:
            raise InputError(f"a mod named '{name}' is already {other.origin}: give this one another name")
    entries = sorted(folders.mods().iterdir()) if folders.mods().is_dir() else []
    mods = (it for it in entries if not it.name.startswith((".", "_", "test_")))
    return [
        entry
        for entry in mods
        if entry.name.lower() == _place_of(parcel).name
        or ((entry.is_dir() or entry.suffix.lower() == ".py") and source_at(entry).name == name)
    ]


def facts_of(parcel: Parcel, profile: Profile) -> list[str]:
    """All that the player should know first, but for its description and the warning about code."""
    manifest, games = parcel.manifest, {mode.game.id: mode.game.title for mode in profile.modes.values()}
    levels = f"a pack of {counted(parcel.levels, 'level')}" if parcel.levels else ""
    what = (levels or parcel.kind.value).capitalize()
    facts = [f"{what} for {' and '.join(games[game] for game in manifest.games)}."]
    if manifest.dependencies:
        source = ModSource(_place_of(parcel), "path", manifest, is_pack=parcel.kind is Kind.PACK)
        lacks = unmet_needs(source, profile.usable_mods()).in_words
        facts.append(lacks or f"It uses {listed(list(manifest.dependencies))}.")
    if not parcel.has_code:
        facts.append("It holds no code.")
    if parcel.left_out:
        facts.append(f"Files that it has no use for are left out: {_some_of(parcel.left_out)}.")
    for old in in_the_way_of(parcel):
        version = source_at(old).manifest.version[:20]
        facts.append(f"It replaces {old.name}, version {version}, which is kept in {REPLACED}.")
    if any(other.name == parcel.name and other.gives_way for other in discover()):
        facts.append(f"It hides the bundled {parcel.name}.")
    return facts


def install(parcel: Parcel, profile: Profile) -> Path:
    place, old_ones = _place_of(parcel), in_the_way_of(parcel)
    draft = folders.mods() / f".{secrets.token_hex(6)}.tmp"
    try:
        with ExitStack() as undo:
            for name, data in parcel.files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
            _switch_off(parcel.name, profile)
            for old in old_ones:
                undo.callback(_set_aside(old).rename, old)
            patiently(partial((draft / PACKAGE if parcel.is_one_file else draft).rename, place))
            undo.pop_all()
    except OSError as error:
        raise InputError(
            f"{parcel.name} could not be installed in {place.parent}: {error.strerror}"
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return place


def _some_of(files: tuple[str, ...]) -> str:
    return ", ".join(map(shown, files[:3])) + (f" and {len(files) - 3} more" if files[3:] else "")


def _place_of(parcel: Parcel) -> Path:
    return folders.mods() / (f"{parcel.name}.py" if parcel.is_one_file else parcel.name)


def _switch_off(name: str, profile: Profile) -> None:
    """Before the new code is there, and on the disk, since trust goes by name."""
    preferences = profile.preferences
    profile.named_mods[:] = [mod for mod in profile.named_mods if mod.name != name]
    profile.shelved.discard(name)
    if name in preferences.enabled_mods:
        preferences.enabled_mods = [other for other in preferences.enabled_mods if other != name]
        profile.save()
        profile.library.flush()
    if name in (stored := SettingsFile(profile.modes)).preferences.enabled_mods:
        raise InputError(f"'{name}' could not first be switched off: take it out of {stored.path}")


def _set_aside(old: Path) -> Path:
    (bin_ := folders.mods() / REPLACED).mkdir(exist_ok=True)
    places = (bin_ / f"{old.stem}-{number}{old.suffix}" for number in itertools.count(1))
    return patiently(partial(old.rename, next(it for it in places if not os.path.lexists(it))))
