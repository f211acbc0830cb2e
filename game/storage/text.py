"""Text files as people save them: any usual encoding, any line ending."""

import codecs
from pathlib import Path

from systems.core.errors import InputError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
SNIFFED_BYTES = 4096
BINARY_CHARACTERS = [chr(code) for code in range(32) if chr(code) not in "\t\n\r\f\v"]
DOS_END_OF_FILE = "\x1a"


def read_text(path: Path, limit_bytes: int) -> str:
    """A user's file, decoded as by `decode_text`."""
    return decode_text(read_bytes(path, limit_bytes), str(path))


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """Reads no more than the limit, even from a pipe."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: no such file") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}") from None
    check_size(data, str(path), limit_bytes)
    return data


def check_size(data: bytes, name: str, limit_bytes: int) -> None:
    if len(data) > limit_bytes:
        raise InputError(f"{name} is too large: the limit is {limit_bytes:,} bytes")


def decode_text(data: bytes, name: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with no byte order marks and every line ending a newline."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise InputError(f"{name} is not a text file, or is damaged") from None
        text = data.decode("cp1252", errors="replace")
    text = text.rstrip(DOS_END_OF_FILE)
    if any(character in text for character in BINARY_CHARACTERS):
        raise InputError(f"{name} is not a text file")
    # Joining files leaves marks in the middle.
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # In unmarked UTF-16, every other byte of Latin text is zero.
    head = data[:SNIFFED_BYTES]
    if head[1::2].count(0) > len(head) // 3:
        return "utf-16-le"
    if head[0::2].count(0) > len(head) // 3:
        return "utf-16-be"
    return "utf-8"
