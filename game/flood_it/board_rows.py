"""The lines of a board file, rid of titles, comments, quotes and separators."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from systems.core.errors import InputError

MAX_LINES = 20_000
MAX_LINE_LENGTH = 100_000
MAX_TITLE_LINES = 5

SEPARATORS = ",;|\t"
SEPARATOR = re.compile(r" *[,;|\t] *| +")
QUOTES = re.compile("[\"'\u2018\u2019\u201c\u201d]")
WRAPPING = f"{SEPARATORS} []()"
TABLE_RULE = re.compile(r"[-=+|: ]+")
# A spreadsheet's error, such as #DIV/0!, is a damaged tile and no comment.
COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A)|//|```")
DECIMAL = re.compile(r"\b[0-9]{1,3}(?:(?:\.[0-9]+)?[eE]\+0+[0-2]|\.[0-9]+)\b")
TILE = re.compile(r"[0-9]{1,2}|[^\W\d_]")
WORD = re.compile(r"[^\W\d_]{3}")
SIZE_PREFIX = re.compile(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})(?:[cm][0-9]+)* *([:#])", re.IGNORECASE)
ID_INSIDE = re.compile(r"[0-9]x[0-9]+:[0-9]")


class BoardLine(NamedTuple):
    number: int
    text: str

    def error(self, problem: str) -> InputError:
        return InputError(f"line {self.number}: {problem}")

    @property
    def bare(self) -> bool:
        """Whether the tiles have nothing between them."""
        return not SEPARATOR.search(self.text)

    def tiles(self) -> Sequence[str]:
        tiles = self.text if self.bare else SEPARATOR.split(self.text)
        if bad := {tile for tile in set(tiles) if not TILE.fullmatch(tile)}:
            place, tile = next((place, tile) for place, tile in enumerate(tiles, start=1) if tile in bad)
            found = repr(tile[:20]) if tile else "empty"
            raise self.error(f"tile {place} is {found}; a tile is one letter, or a number below 100")
        return tiles

    def is_title_above(self, body: "BoardLine") -> bool:
        """Words, in letters that the board does not use. Anything less sure is left to fail as a row."""
        if not WORD.search(self.text) or SIZE_PREFIX.match(self.text) or ID_INSIDE.search(self.text):
            return False
        if SIZE_PREFIX.match(body.text):
            return True
        if _letters(self.text) <= _letters(body.text):
            return False
        if self.bare and body.bare and self.text.isalnum():
            return not _letters(body.text) and (self.text.isalpha() or len(self.text) != len(body.text))
        # Nor is a row with a word in place of a tile.
        tiles = sum(bool(TILE.fullmatch(field)) for field in SEPARATOR.split(self.text))
        return body.bare or 2 * tiles <= len(SEPARATOR.split(body.text))


def content_lines(text: str) -> list[BoardLine]:
    """The lines that hold tiles, numbered as an editor would."""
    lines: list[BoardLine] = []
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        if not raw:
            continue
        if len(raw) > MAX_LINE_LENGTH:
            raise BoardLine(number, "").error(f"too long for a board, at {len(raw):,} characters")
        if cleaned := _clean(raw):
            lines.append(BoardLine(number, cleaned))
            if len(lines) > MAX_LINES:
                raise lines[-1].error(f"a file may hold {MAX_LINES:,} boards at most")
    titles = 0
    while titles < min(MAX_TITLE_LINES, len(lines) - 1) and lines[titles].is_title_above(lines[-1]):
        titles += 1
    return lines[titles:]


def _clean(raw: str) -> str:
    # NFKC turns full-width digits and no-break spaces into plain ones.
    text = unicodedata.normalize("NFKC", raw).replace("\ufeff", "").replace("\u200b", "")
    text = QUOTES.sub("", text).strip().strip(WRAPPING)
    if COMMENT.match(text) or TABLE_RULE.fullmatch(text):
        return ""
    return DECIMAL.sub(_as_whole_number, text) if "." in text or "+" in text else text


def _as_whole_number(decimal: re.Match[str]) -> str:
    """Spreadsheets write 3 as 3.0, and numpy as 3.000e+00."""
    value = float(decimal[0])
    return str(int(value)) if value.is_integer() else decimal[0]


def _letters(text: str) -> set[str]:
    return {character for character in set(text.lower()) if character.isalpha()}
