"""Which typeface each letter comes from, and where it stands in its line. Lengths are in ems."""

import importlib.util
import json
import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

import resources

KERNING = resources.FOLDER / "kerning.json"
MEASURING_PIXELS = 1000
SAMPLE_PIXELS = 24
NO_LETTER = "\uffff"
WORD_OR_SIGN = re.compile(r"[^\W\d_]+|.")
RIGHT_TO_LEFT = ("R", "AL")
FIGURE_WIDTH = 0.59
"""Every digit gets this much room, so that a running clock stands still."""


class Face(NamedTuple):
    file: str
    weight: int | None = None
    """For a file that holds a range of weights."""


class Letter(NamedTuple):
    face: Face
    character: str
    x: float


class SetLine(NamedTuple):
    letters: tuple[Letter, ...]
    width: float


def _in_package(package: str, file: str) -> str:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return str(Path(spec.origin).parent / file)


_FREDOKA = _in_package("font_fredoka_one", "files/FredokaOne-Regular.ttf")
_NUNITO = _in_package("fontpkg_nunito", "files/Nunito[wght].ttf")
_DEJAVU = _in_package("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf")
_DEJAVU_BOLD = _in_package("matplotlib", "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf")

PLAIN = (Face(_NUNITO, 650), Face(_DEJAVU))
DISPLAY = (Face(_FREDOKA), Face(_NUNITO, 900), Face(_DEJAVU_BOLD))
"""Fredoka One has western Latin; Nunito adds the rest, and Cyrillic; DejaVu adds Greek, arrows and signs."""


@lru_cache(maxsize=4096)
def set_line(text: str, bold: bool) -> SetLine | None:
    """None if only the operating system can show it."""
    if sys.platform != "linux" and any(unicodedata.bidirectional(it) in RIGHT_TO_LEFT for it in text):
        return None
    letters, pen, last = [], 0.0, ""
    kerning = _kerning()["display" if bold else "plain"]
    for word in WORD_OR_SIGN.findall(unicodedata.normalize("NFC", text)):
        for character, face in zip(word, _faces_for(word, bold), strict=True):
            if face is None:
                return None
            pen += kerning.get(last + character, 0) / MEASURING_PIXELS
            advance = _advance(face, character)
            room = FIGURE_WIDTH if "0" <= character <= "9" else advance
            if character != " ":
                letters.append(Letter(face, character, pen + (room - advance) / 2))
            pen, last = pen + room, character
    return SetLine(tuple(letters), pen)


@lru_cache(maxsize=64)
def font_of(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.FreeTypeFont(face.file, pixels, layout_engine=ImageFont.Layout.BASIC)
    if face.weight:
        font.set_variation_by_axes([face.weight])
    return font


@cache
def _kerning() -> dict[str, dict[str, int]]:
    pairs: dict[str, dict[str, int]] = json.loads(KERNING.read_text("utf-8"))
    return pairs


@lru_cache(maxsize=4096)
def _faces_for(word: str, bold: bool) -> tuple[Face | None, ...]:
    """One face for the whole word where one will do, since a mixed word looks like a ransom note."""
    for face in DISPLAY if bold else PLAIN:
        if all(_has(face, character) for character in word):
            return (face,) * len(word)
    return tuple(next((face for face in _every_face(bold) if _has(face, it)), None) for it in word)


def _every_face(bold: bool) -> Iterator[Face]:
    yield from DISPLAY if bold else PLAIN
    yield from _installed(bold)


@cache
def _installed(bold: bool) -> list[Face]:
    """Windows and macOS look through their own fonts for a missing letter. On Linux that is left to us."""
    if sys.platform != "linux":
        return []
    pattern = "sans-serif:color=false" + (":bold" if bold else "")
    try:
        files = subprocess.check_output(["fc-match", "--sort", "--format=%{file}\n", pattern], timeout=5)
    except (OSError, subprocess.SubprocessError):
        return []
    return [Face(file) for file in files.decode(errors="replace").splitlines()]


@lru_cache(maxsize=8192)
def _has(face: Face, character: str) -> bool:
    """Pillow does not say which letters a font has, but it draws the same box for all that it lacks."""
    if not (sampler := _sampler(face)):
        return False
    font, box = sampler
    return _sample(font, character) != box


@cache
def _sampler(face: Face) -> tuple[ImageFont.FreeTypeFont, object] | None:
    try:
        font_of(face, MEASURING_PIXELS)
        font = font_of(face, SAMPLE_PIXELS)
        return font, _sample(font, NO_LETTER)
    except OSError:  # an installed font may be damaged, or come in only a few sizes
        return None


def _sample(font: ImageFont.FreeTypeFont, character: str) -> object:
    return font.getlength(character), bytes(font.getmask(character, "L"))


@lru_cache(maxsize=8192)
def _advance(face: Face, character: str) -> float:
    return font_of(face, MEASURING_PIXELS).getlength(character) / MEASURING_PIXELS
