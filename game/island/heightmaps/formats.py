"""Tells a heightmap's format by its content, and hands it to that format's reader."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.island.heightmaps import archives, bare, esri, limits, pictures, points, table, tiff
from game.island.heightmaps.raster import Raster, numbers
from game.storage.text import check_size, decode_text, read_bytes
from game.storage.zips import shown
from systems.core.errors import InputError

OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "a workbook; save the sheet as CSV",
    b"7z\xbc\xaf": "a 7-Zip archive; unpack it first",
    b"Rar!\x1a": "a RAR archive; unpack it first",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"%PDF-": "a PDF document; save the map as a PNG",
    b"\x89HDF": "a NetCDF or HDF file; convert it to GeoTIFF",
    b"CDF\x01": "a NetCDF file; convert it to GeoTIFF",
    b"CDF\x02": "a NetCDF file; convert it to GeoTIFF",
    b"v/1\x01": "an OpenEXR image; save it as a 16-bit PNG or a TIFF",
}


def read_raster(path: Path, encoding: str | None = None) -> Raster:
    """An `encoding` of bare numbers is believed, even of a file that looks like something else."""
    length = path.stat().st_size if os.path.exists(path) and path.is_file() else 0
    if length > limits.FILE_BYTES:
        raise InputError(f"{path} is too large: the limit is {limits.FILE_BYTES:,} bytes")
    data = read_bytes(path, length or limits.FILE_BYTES)
    try:
        return _read(path.name, data, encoding in bare.LAYOUTS, limits.NESTED_ARCHIVES)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _read(name: str, data: bytes, is_bare: bool, depth: int) -> Raster:
    if archives.is_archive(data):
        if not depth:
            raise InputError("it is archives within archives; unpack it first")
        member = archives.only_map(name, data, _is_map)
        try:
            raster = _read(member.name, member.read(), is_bare, depth - 1)
        except InputError as error:
            raise InputError(f"{shown(member.name)}: {error}") from None
        chosen = (f"The map in the archive is {shown(member.name)}.",) if member.had_rivals else ()
        return replace(raster, remarks=(*chosen, *raster.remarks))
    if tiff.is_tiff(data):
        return tiff.read(data)
    if pictures.kind_of(data):
        return pictures.read(data)
    for signature, kind in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"it is {kind}")
    if is_bare or bare.is_named_so(name, data):
        return bare.read(name, data)
    try:
        return _read_text(data)
    except InputError:
        if bare.is_plain_text(data):
            raise
    if bare.looks_like_ground(data):
        return bare.read(name, data)
    raise InputError("it is not a picture, a GeoTIFF, a text file or a bare square of heights")


def _read_text(data: bytes) -> Raster:
    check_size(data, "as text it", limits.TEXT_BYTES)
    text = decode_text(data, "it")
    return esri.parse(text) if esri.is_grid(text) else points.parse(text) or numbers(table.parse(text))


def _is_map(name: str, data: bytes) -> bool:
    if archives.is_archive(data) or tiff.is_tiff(data) or pictures.kind_of(data):
        return True
    with suppress(InputError):
        return bool(_read(name, data, False, 0))
    return False
