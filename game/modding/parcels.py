"""A mod or a pack as someone has sent it: a zip, a folder or one file. Looking at it runs none of it."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.modding.contents import MOST_BYTES, MOST_FILES, Files, Member, files_under, in_folder, zipped
from game.modding.kinds import Kind, kind_of
from game.modding.manifest import Manifest, manifest_in, parse_manifest
from game.modding.packs import pack_manifest
from game.modding.source_text import files_named_in, has_setup, imports
from game.storage.charts import chart_from
from game.storage.pack_folders import CHART, ENTRY_FILES, MANIFEST, MAX_BYTES, has_levels
from game.storage.text import check_size, decode_text, read_bytes
from game.storage.zips import MARKS, shown, unpacking
from systems.core.errors import InputError

PACKAGE = "__init__.py"
DATA_SUFFIXES = (".level", ".toml", ".txt", ".md", ".png", ".jpg", "")
"""All that is unpacked of a pack with no rule."""
PACKED = b"floodline mods pack"
"""The comment of a zip whose folder has the mod's exact name."""
_COPY_MARKS = re.compile(r"( ?\(\d+\)| - copy)+$")
_DOWNLOAD_MARKS = re.compile(r"(-main|-master|-v?\d+(\.\d+)+)$")


@dataclass(frozen=True)
class Parcel:
    manifest: Manifest
    kind: Kind
    files: Files
    title: str = ""  # of its chart
    levels: int = 0
    left_out: tuple[str, ...] = ()  # files that it has no use for

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def has_code(self) -> bool:
        return any(name.endswith(".py") for name in self.files)

    @property
    def is_one_file(self) -> bool:
        return list(self.files) == [PACKAGE]

    def as_zip(self) -> bytes:
        """The same files always give the same bytes."""
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            archive.comment = PACKED
            for name, content in sorted(self.files.items()):
                entry = zipfile.ZipInfo(f"{self.name}.py" if self.is_one_file else f"{self.name}/{name}")
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        return data.getvalue()


def parcel_at(path: Path) -> Parcel | None:
    """None if it is something else, such as a zip of heightmaps."""
    try:
        if path.name.lower() in (CHART, MANIFEST):
            return _from_folder(path.resolve().parent)
        if path.is_dir():
            return _from_folder(path.resolve())
        if path.suffix.lower() == ".py" and path.is_file():
            return _from_file(path.resolve())
        return _from_zip(path) if _is_zip(path) else None
    except InputError as error:
        raise InputError(f"{shown(path.name)}: {error}") from None
    except OSError as error:
        raise InputError(f"{error.filename or path} cannot be read: {error.strerror or error}") from None


def _is_zip(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in MARKS


def _from_file(path: Path) -> Parcel | None:
    if path.name.lower() in ENTRY_FILES and (whole := _from_folder(path.parent)):
        return whole
    source = read_bytes(path, MAX_BYTES)
    if not _sets_up(source):
        raise InputError("it is not a mod, as it has no function setup(mod)")
    parcel = _parcel_of({PACKAGE: source}, path.stem)
    beside = files_named_in(decode_text(source, path.name), parcel.manifest.picture, path.parent)
    own = [it for it in beside if "/".join(it.parts).lower() not in (CHART, MANIFEST)]
    return replace(parcel, files=parcel.files | files_under((), own))


def _from_folder(folder: Path) -> Parcel | None:
    if not {CHART, MANIFEST, PACKAGE} & {it.name.lower() for it in folder.iterdir()}:
        return None
    return _parcel_of(files_under((), in_folder(folder)), folder.name)


def _from_zip(path: Path) -> Parcel | None:
    with unpacking(), zipfile.ZipFile(path) as archive:
        members = list(zipped(archive))
        marks = [it for it in members if it.name in (CHART, MANIFEST)] or _mod_files(members)
        if not marks:
            return None
        least = min(len(it.parts) for it in marks)
        marks = [it for it in marks if len(it.parts) == least]
        is_named = marks[0].name in (CHART, MANIFEST, *ENTRY_FILES)
        if len({it.parts[:-1] if is_named else it.parts for it in marks}) > 1:
            names = ", ".join(shown("/".join(it.parts)) for it in marks[:4])
            raise InputError(f"it holds more than one mod ({names}): unpack it, and install each")
        *root, file = marks[0].parts
        files = files_under(tuple(root), members)
        is_a_download = is_named and len(root) <= 1 and archive.comment != PACKED
    name = (root[-1] if root else path.stem) if is_named else Path(file).stem
    if is_a_download:
        name = _DOWNLOAD_MARKS.sub("", _COPY_MARKS.sub("", name[:100].lower()))
    if {CHART, MANIFEST} & files.keys() or (is_named and PACKAGE in files):
        return _parcel_of(files, name)
    return _around_one_file(files, next(it for it in files if it.lower() == file.lower()), name)


def _around_one_file(files: Files, file: str, name: str) -> Parcel:
    """In a folder, the file must be __init__.py, and no script beside it may be taken for the mod."""
    source, scripts = files.pop(file), tuple(it for it in ENTRY_FILES if it in files)
    kept = {it: data for it, data in files.items() if it not in scripts}
    parcel = _parcel_of({PACKAGE: source, **kept}, name)
    for script in scripts:
        if imports(decode_text(source, file), script.removesuffix(".py")):
            raise InputError(f"{shown(file)} imports {script}, which would be run in its place: rename that")
    return replace(parcel, left_out=scripts)


def _mod_files(members: Sequence[Member]) -> list[Member]:
    """The Python files that have a `setup`."""
    found, room = [], MOST_BYTES
    for member in [it for it in members if it.name.endswith(".py") and it.is_plain][:MOST_FILES]:
        if room > 0 and not member.name.startswith("test_") and member.name != "setup.py":
            with member.open() as file:
                room -= len(source := file.read(MAX_BYTES))
            found += [member] if _sets_up(source) else []
    return found


def _sets_up(source: bytes) -> bool:
    try:
        return has_setup(decode_text(source, ""))
    except InputError:
        return False


def _parcel_of(files: Files, called: str) -> Parcel:
    def text_of(path: Path) -> str:
        check_size(data := files[path.name], path.name, MAX_BYTES)
        return decode_text(data, path.name)

    name, entry = _as_a_name(called), next((it for it in ENTRY_FILES if it in files), "")
    toml, source = (text_of(Path(it)) if it in files else "" for it in (MANIFEST, entry))
    if CHART in files and (not entry or has_levels([it for it in files if "/" not in it])):
        kept = {it: data for it, data in files.items() if entry or Path(it).suffix.lower() in DATA_SUFFIXES}
        chart = chart_from(text_of(Path(CHART)), Path(), [it for it in files if "/" not in it], name)
        manifest = pack_manifest(toml, Path(), name, chart, text_of)
        left_out = tuple(it for it in files if it not in kept)
        return Parcel(manifest, Kind.PACK, kept, chart.title, len(chart.levels), left_out)
    if not entry:
        raise InputError(f"it has a {MANIFEST}, but neither a {CHART} nor a {ENTRY_FILES[0]}")
    if not {MANIFEST, PACKAGE} & files.keys():
        raise InputError(f"it has neither a {MANIFEST} nor any level")
    if MANIFEST in files:
        manifest = parse_manifest(toml, Path(MANIFEST), {"name": name})
    else:
        manifest = manifest_in(text_of(Path(PACKAGE)), Path(f"{name}.py"), name)
    return Parcel(manifest, kind_of(manifest, source), files)


def _as_a_name(called: str) -> str:
    """For "My Pack (1)", "my_pack"."""
    bare = _COPY_MARKS.sub("", called[:100].lower())
    name = re.sub(r"[^a-z0-9_-]+", "_", bare).strip("_-")
    if not name:
        return f"mod_{zlib.crc32(bare.encode(errors='replace')):08x}"
    return (name if name[0].isalpha() else f"mod_{name}")[:40]
