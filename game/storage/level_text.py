"""The outline of a level's text, which is the same for any game: a first line, fields, and blocks."""

import base64
import binascii
import contextlib
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.engine.loadout import ModCode
from game.storage.files import NewerFileError
from game.storage.text import decode_text, read_text
from systems.core.declarations import MAX_SETTING_TEXT
from systems.core.errors import InputError, ModError

FORMAT_VERSION = 1
LONGEST_PROBLEM = 550
LINE_LENGTH = 100
FIRST_LINE = f"Floodline level {FORMAT_VERSION}"
SUFFIX = ".level"
MAX_BYTES = 1 << 20
SNIFFED = 8192
PACKED = "Floodline-level:"
LONGEST_NAME = 40
TEXTS = {"name": LONGEST_NAME, "story": MAX_SETTING_TEXT, "tip": MAX_SETTING_TEXT}
"""The fields of free text, with the most letters that each may have."""

T = TypeVar("T")

_FIRST_LINE = re.compile(r"^[^\S\n]*floodline[^\S\n]+level[^\S\n]+v?(\d{1,6})[^\w\n]*$", re.I | re.M)
_PACKED = re.compile(rf"{PACKED}([a-z0-9+/=\s]*)", re.I)
_FIELD = re.compile(r"([\w. -]{1,90}?)\s*[:=]\s*(.*)")
_BLOCK = re.compile(r"\[\s*(\w{1,60})\s*\][\s,;]*")


class Line(NamedTuple):
    number: int
    text: str

    def mistake(self, problem: str) -> InputError:
        """The problem may quote the line, which can be as long as the file."""
        cut = f"{problem[:LONGEST_PROBLEM]}…" if len(problem) > LONGEST_PROBLEM else problem
        return InputError(f"line {self.number}: {cut}")

    @contextlib.contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except ModError:
            raise
        except InputError as error:
            raise self.mistake(str(error)) from None


class Block(NamedTuple):
    heading: Line
    lines: list[Line]
    gaps: list[Line]  # those of separators alone, as a spreadsheet saves an empty row


@dataclass
class Sheet:
    first: Line
    fields: dict[str, Line] = field(default_factory=dict)
    blocks: dict[str, Block] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    trusted: Sequence[ModCode] | None = None  # the mods that it may use; None where none will do
    folder: Path | None = None  # of its file


def is_level(text: str) -> bool:
    return bool(_FIRST_LINE.search(text[:SNIFFED]) or _PACKED.search(text[:SNIFFED]))


def is_level_file(path: Path) -> bool:
    """By its name, or by how it begins."""
    try:
        if path.suffix.lower() == SUFFIX or not path.is_file():
            return path.suffix.lower() == SUFFIX
        with path.open("rb") as file:
            head = file.read(SNIFFED)
    except OSError:
        return False
    # Dropping the zeros reads the Latin letters of UTF-16 and UTF-32 too.
    return is_level(re.sub(rb"[\x80-\xff]", b" ", head.replace(b"\0", b"")).decode().replace("\r", "\n"))


def packed(text: str) -> str:
    """As one short word, which survives a chat."""
    return f"{PACKED}{base64.b64encode(zlib.compress(text.encode(), 9)).decode()}."


def unpacked(text: str) -> str:
    """The text of a level, whether it was packed or not."""
    if len(text) > MAX_BYTES:
        raise InputError(f"this is too long for a level: the limit is {MAX_BYTES:,} bytes")
    text = decode_text(text.encode(errors="replace"), "the level")
    if _FIRST_LINE.search(text[:SNIFFED]) or not (found := _PACKED.search(text)):
        return text
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode("".join(found[1].split())), MAX_BYTES + 1)
    except (binascii.Error, zlib.error):
        data = b""
    if len(data) > MAX_BYTES:
        raise InputError(f"this level unpacks to more than the limit of {MAX_BYTES:,} bytes")
    if not unpacker.eof:
        raise InputError("this level was changed or cut short on its way: copy all of it, to the full stop")
    return decode_text(data, "the level")


def sheet_of(text: str, trusted: Sequence[ModCode] | None = None, folder: Path | None = None) -> Sheet:
    """Whatever stands before the first line is skipped, as are the fences that a chat puts round text."""
    rows = unpacked(text).replace("\N{NO-BREAK SPACE}", " ").split("\n")
    lines = [Line(number, row.strip(" ")) for number, row in enumerate(rows, 1)]
    first, found = next(((it, hit) for it in lines if (hit := _FIRST_LINE.match(it.text))), (None, None))
    if not first or not found:
        raise InputError(f'this is not a level: a level begins with the line "{FIRST_LINE}"')
    if int(found[1]) > FORMAT_VERSION:
        raise NewerFileError(f"this level is from a newer Floodline (format {found[1]}): update to open it")
    sheet, block = Sheet(first, trusted=trusted, folder=folder), None
    for line in lines[first.number :]:
        bare = line.text.strip()
        if bare.startswith("#"):
            sheet.comments.append(bare[1:].strip())
        elif not bare.strip(",;\t `"):
            if block and line.text.strip("` "):
                block.gaps.append(line)
        elif heading := _BLOCK.fullmatch(bare):
            name, block = heading[1].lower(), Block(line, [], [])
            if name in sheet.blocks:
                raise line.mistake(f"[{name}] is also on line {sheet.blocks[name].heading.number}")
            sheet.blocks[name] = block
        elif block:
            block.lines.append(line)
        else:
            _add_field(sheet, Line(line.number, bare))
    return sheet


def read_sheet(path: Path, read: Callable[[Sheet], T], trusted: Sequence[ModCode] | None = None) -> T:
    """Any mistake is blamed on the file."""
    text = read_text(path, MAX_BYTES)
    try:
        return read(sheet_of(text, trusted, path.parent))
    except ModError:
        raise
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None


def checked_text(name: str, text: str) -> str:
    if len(text) > TEXTS[name]:
        raise InputError(f"the {name} has {len(text)} letters, and the limit is {TEXTS[name]}")
    return text


def laid_out(comments: Iterable[str], fields: Mapping[str, str], blocks: Mapping[str, Iterable[str]]) -> str:
    parts = [
        [FIRST_LINE, *(f"# {comment}" for comment in comments)],
        [f"{name}: {text}" for name, text in fields.items()],
        *([f"[{name}]", *lines] for name, lines in blocks.items()),
    ]
    return "\n\n".join("\n".join(line.rstrip() for line in part) for part in parts) + "\n"


def _add_field(sheet: Sheet, line: Line) -> None:
    if not (found := _FIELD.fullmatch(line.text)):
        raise line.mistake(
            f'expected a field such as "name: My island", or a [block]; not {line.text[:40]!r}'
        )
    name = found[1].lower()
    if name in sheet.fields:
        raise line.mistake(f"{name!r} is also on line {sheet.fields[name].number}")
    sheet.fields[name] = Line(line.number, found[2])
