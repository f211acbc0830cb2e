"""The files of a mod in a zip or a folder, read into memory within limits. Nothing here writes."""

import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias

from game.storage.own_levels import DEVICES
from game.storage.pack_folders import CHART, ENTRY_FILES, MANIFEST
from game.storage.zips import name_of, open_entry, shown
from systems.core.errors import InputError

MOST_FILES, MOST_BYTES, LONGEST_PATH = 1000, 32 << 20, 150
OWN_NAMES = (CHART, MANIFEST, *ENTRY_FILES)
_LITTER = re.compile(r"__macosx|__pycache__|thumbs\.db|desktop\.ini|\.(?!\.?$).*|.*\.py[co]", re.I | re.S)
_BAD_PART = re.compile(r'[<>:"|?*\\\x00-\x1f]|[. ]$|^$')

Files: TypeAlias = dict[str, bytes]
"""By path within the mod's folder, with forward slashes."""


class Member(NamedTuple):
    parts: tuple[str, ...]
    open: Callable[[], IO[bytes]]
    is_plain: bool = True  # and not a link, or a device

    @property
    def name(self) -> str:
        return self.parts[-1].lower()


def zipped(archive: zipfile.ZipFile) -> Iterator[Member]:
    """Less what operating systems and tools leave about."""
    for entry in archive.infolist():
        parts = tuple(part for part in name_of(entry).split("/") if part != ".")
        kind = stat.S_IFMT(entry.external_attr >> 16)
        if parts and parts[-1] and kind != stat.S_IFDIR and not any(map(_LITTER.fullmatch, parts)):
            yield Member(parts, partial(open_entry, archive, entry), kind in (0, stat.S_IFREG))


def in_folder(folder: Path) -> list[Member]:
    """One more than the limit, at the most."""

    def below(parts: tuple[str, ...]) -> Iterator[Member]:
        for entry in sorted(os.scandir(folder.joinpath(*parts)), key=lambda entry: entry.name):
            if _LITTER.fullmatch(entry.name):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from below((*parts, entry.name))
            else:
                yield file_member(folder, (*parts, entry.name))

    return list(islice(below(()), MOST_FILES + 1))


def file_member(folder: Path, parts: tuple[str, ...]) -> Member:
    path = folder.joinpath(*parts)
    return Member(parts, partial(_open_file, path), stat.S_ISREG(path.lstat().st_mode))


def files_under(root: tuple[str, ...], members: Sequence[Member]) -> Files:
    """Each is safe to write inside a folder, on any system."""
    for member in members:
        if member.parts[0] == "" or ".." in member.parts or ":" in member.parts[0]:
            raise InputError(f"{shown('/'.join(member.parts))!r} would be unpacked outside the mod's folder")
    own = [it._replace(parts=it.parts[len(root) :]) for it in members if it.parts[:-1][: len(root)] == root]
    if len(own) > MOST_FILES:
        raise InputError(f"it has too many files: the limit is {MOST_FILES:,}")
    _check_names(own)
    files, room = {}, MOST_BYTES
    for member in own:
        with member.open() as file:
            data = file.read(room + 1)
        if (room := room - len(data)) < 0:
            raise InputError(f"it unpacks to too much: the limit is {MOST_BYTES >> 20} MB")
        files[_as_the_game_spells(member.parts)] = data
    return files


def is_fit_name(part: str) -> bool:
    """For a file or a folder, on Windows too."""
    stem = unicodedata.normalize("NFKC", part).partition(".")[0].rstrip().lower()
    return part.isprintable() and not _BAD_PART.search(part) and stem not in (*DEVICES, "conin$", "conout$")


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _check_names(members: Sequence[Member]) -> None:
    spellings: dict[str, tuple[str, bool]] = {}  # of each file and folder, with whether it is a file
    for parts, _, is_plain in members:
        path = "/".join(parts)
        if not is_plain:
            raise InputError(f"{shown(path)!r} is a link, and a mod may hold only plain files")
        if len(path.encode(errors="replace")) > LONGEST_PATH or not all(map(is_fit_name, parts)):
            raise InputError(f"{shown(path)!r} cannot be a file's name on every system")
        for depth in range(1, len(parts) + 1):
            spelling, is_file = "/".join(parts[:depth]), depth == len(parts)
            key = unicodedata.normalize("NFC", spelling).casefold()
            if key in spellings and (is_file or spellings[key] != (spelling, False)):
                raise InputError(f"{shown(spellings[key][0])!r} and {shown(spelling)!r} would have one name")
            spellings[key] = spelling, is_file


def _as_the_game_spells(parts: tuple[str, ...]) -> str:
    """Some systems find MOD.PY by the name mod.py, and some do not."""
    path = "/".join(parts)
    return path.lower() if path.lower() in OWN_NAMES else re.sub(r"(?i)\.py$", ".py", path)
