"""Reads a heightmap from a PNG, a table of numbers or an ESRI ASCII grid, told apart by content."""

from pathlib import Path

from components.core.arrays import Floats
from game.island.heightmaps import esri, limits, png, table
from game.storage.text import read_text
from systems.core.errors import InputError

OTHER_FORMATS = {
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF8": "a GIF image",
    b"II*\0": "a TIFF image",
    b"MM\0*": "a TIFF image",
    b"PK\3\4": "a workbook or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "a workbook",
    b"\x1f\x8b": "a gzip archive",
}


def read_heightmap(path: Path) -> Floats:
    """Heights as [y, x], in the file's own units. Sea is 0, and there is some land."""
    head, length = _peek(path)
    for signature, kind in OTHER_FORMATS.items():
        if head.startswith(signature):
            raise InputError(f"{path} is {kind}; a heightmap is a PNG, a CSV or an ESRI ASCII grid")
    is_png = head.startswith(png.SIGNATURE)
    limit = limits.PNG_BYTES if is_png else limits.TEXT_BYTES
    if length > limit:
        raise InputError(f"{path} is too large: the limit is {limit:,} bytes")
    text = "" if is_png else read_text(path, length or limit)
    try:
        values = png.read(path) if is_png else esri.parse(text) if esri.is_grid(text) else table.parse(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    land = values > 0
    if not land.any():
        raise InputError(f"{path} has no land: every height is zero, negative or missing")
    values[~land] = 0
    return values


def _peek(path: Path) -> tuple[bytes, int]:
    """A file's first bytes and length. Pipes and unreadable files are left to `read_text`."""
    try:
        if not path.is_file():
            return b"", 0
        with path.open("rb") as file:
            return file.read(len(png.SIGNATURE)), path.stat().st_size
    except OSError:
        return b"", 0
