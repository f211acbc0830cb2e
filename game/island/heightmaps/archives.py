"""Finds the map in a ZIP, gzip or tar archive. Nothing is written to disk, or unpacked past the limit."""

import gzip
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import islice
from typing import IO, NamedTuple

from game.island.heightmaps import bare, limits
from game.storage.zips import MARKS, name_of, open_entry, shown, unpacking
from systems.core.errors import InputError

GZIP = b"\x1f\x8b\x08"
GRID_SUFFIXES = (".tif", ".tiff", ".asc", ".grd", ".xyz", ".gz", ".zip", *bare.SUFFIXES)
COMPANION = re.compile(
    r"(^|/)(\.[^/.]|__macosx/|read.?me|licen[cs]e|copyright|thumbs\.db)"
    r"|\.(prj|xml|html?|pdf|md|json|ovr|aux|rrd|hdr|stx|num|[tjp][fg]w|wld|sh[px]|dbf|cpg|km[lz]|ini|url|md5)$"
    r"|_(num|msk|stk|wbm|edm|flm|hem)\.tiff?$",  # the quality layers of ASTER, ALOS and Copernicus
    re.IGNORECASE,
)
WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}
MOST_NAMED = 8


class Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes] | gzip.GzipFile | None]
    had_rivals: bool = False

    def read(self) -> bytes:
        """No more than its size, so a false one gains nothing."""
        _check_size(self.size)
        with unpacking(tarfile.TarError):
            file = self.open()
            return file.read(self.size + 1) if file else b""


def is_archive(data: bytes) -> bool:
    return data.startswith((*MARKS, GZIP)) or data[257:263] in (b"ustar\0", b"ustar ")


def only_map(name: str, data: bytes, is_map: Callable[[str, bytes], bool]) -> Member:
    """A file that is named as a grid comes before any picture or text, which `is_map` is asked about."""
    if data.startswith(GZIP):
        inner = re.sub(r"(?i)\.gz$", "", name)
        return Member(inner, _gzip_size(data), lambda: gzip.GzipFile(fileobj=BytesIO(data)))
    with unpacking(tarfile.TarError):
        members = list(
            islice(_zipped(data) if data.startswith(MARKS) else _tarred(data), limits.ARCHIVE_FILES + 1)
        )
    if len(members) > limits.ARCHIVE_FILES:
        raise InputError(f"the archive has too many files: the limit is {limits.ARCHIVE_FILES:,}")
    if WORKBOOK_PARTS & {it.name for it in members}:
        raise InputError("it is a workbook or a document; save the sheet as CSV")
    candidates = [it for it in members if not COMPANION.search(it.name)]
    maps = [it for it in candidates if it.name.lower().endswith(GRID_SUFFIXES)] or candidates
    if len(maps) > 1 and not maps[0].name.lower().endswith(GRID_SUFFIXES):
        _check_size(sum(it.size for it in maps))
        maps = [it for it in maps if is_map(it.name, it.read())]
    if not maps:
        raise InputError(f"the archive has no heightmap; it holds {_listed(members) or 'nothing'}")
    if len(maps) > 1:
        raise InputError(f"the archive has {len(maps)} maps; unpack it and choose one of {_listed(maps)}")
    return maps[0]._replace(had_rivals=len(candidates) > 1)


def _listed(members: Sequence[Member]) -> str:
    names, more = ", ".join(shown(it.name) for it in members[:MOST_NAMED]), len(members) - MOST_NAMED
    return f"{names} and {more} more" if more > 0 else names


def _zipped(data: bytes) -> Iterator[Member]:
    archive = zipfile.ZipFile(BytesIO(data))
    for entry in archive.infolist():
        if not (name := name_of(entry)).endswith("/"):
            yield Member(name, entry.file_size, partial(open_entry, archive, entry))


def _tarred(data: bytes) -> Iterator[Member]:
    archive = tarfile.TarFile(fileobj=BytesIO(data))
    for entry in archive:
        if entry.isfile():
            yield Member(entry.name, entry.size, partial(archive.extractfile, entry))


def _gzip_size(data: bytes) -> int:
    """Counted, since the size at its end is only that of the last part, less any multiple of 4 GB."""
    size = 0
    with unpacking(tarfile.TarError), gzip.GzipFile(fileobj=BytesIO(data)) as file:
        while piece := file.read(1 << 20):
            _check_size(size := size + len(piece))
    return size


def _check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise InputError(f"it unpacks to too much: the limit is {limits.FILE_BYTES:,} bytes")
