"""Share codes: sixteen letters that make the same island or board again. See docs/formats.md."""

import base64
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from components.start import BoardOptions, BoardStart, IslandOptions, IslandStart, Settings
from game.generation.options import OWN_SHAPE
from game.generation.seeds import ALPHABET, GENERATOR_VERSION, SEED_BITS, from_letters, seed_name, to_letters
from systems.core.errors import InputError

BODY_LETTERS, CHECK_LETTERS, MAX_LETTERS = 12, 4, 4000
CHECK_PRIME = 1_048_573
"""The greatest prime that fits four letters. Any one wrong letter, or two swapped, changes the remainder."""

# These orders are part of the format, and must never change.
_SHAPES = ("mountain", "random", "terrain")
_GRIDS = ("square", "hex")
_DIFFICULTIES = ("relaxed", "normal", "hard", "zen")
_EXTRAS = ("scuba", "engineer", "earthquakes")
_REACHES = ("local", "island")
_HEAD = (8, 2, 1 << SEED_BITS)  # generator, game, seed
_ISLAND = (3, 497, 2, 2, 3, 8, 2, 128)
_BOARD = (100, 100, 9, 4)
_LOOKALIKES = str.maketrans("OIL", "011")
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


class _Tail(msgspec.Struct, omit_defaults=True):
    shape: str = ""
    mods: Settings = {}


@dataclass(frozen=True)
class Shared:
    options: IslandOptions | BoardOptions
    attempt: int = 0
    mods: Settings = field(default_factory=dict)  # each mod, with its settings


def share_code(start: IslandStart | BoardStart) -> str | None:
    """None for an island or board that came from a file, which no seed makes."""
    tail = _Tail(mods={name: start.settings.get(name, {}) for name in start.mods})
    if isinstance(start, BoardStart):
        board = start.options
        if not board.seed:
            return None
        digits = [board.width - 1, board.height - 1, board.colours - 2, _DIFFICULTIES.index(board.difficulty)]
        number = _joined([start.generator, 1, start.seed, *digits], (*_HEAD, *_BOARD))
    else:
        island = start.options
        if island.shape == OWN_SHAPE:
            return None
        tail.shape = "" if island.shape in _SHAPES else island.shape
        digits = [
            0 if tail.shape else _SHAPES.index(island.shape),
            island.size - 16,
            island.players - 1,
            _GRIDS.index(island.grid),
            _DIFFICULTIES.index(island.difficulty),
            sum(1 << place for place, extra in enumerate(_EXTRAS) if extra in island.extras),
            _REACHES.index(island.quake_reach or "local"),
            start.attempt,
        ]
        number = _joined([start.generator, 0, start.seed, *digits], (*_HEAD, *_ISLAND))
    letters = to_letters(number, BODY_LETTERS)
    if tail.mods:
        plain = base64.b32encode(msgspec.json.encode(tail)).decode().rstrip("=")
        letters += plain.translate(str.maketrans(_BASE32, ALPHABET))
    letters += _check(letters)
    return "-".join(letters[place : place + 4] for place in range(0, len(letters), 4))


def read_code(code: str) -> Shared:
    if len(code) > 2 * MAX_LETTERS:
        raise InputError(f"this is too long for a share code: the limit is {MAX_LETTERS:,} letters")
    letters = re.sub(r"[\s\-\u2010-\u2015\u200b\ufeff'\"`]", "", code).upper().translate(_LOOKALIKES)
    if stray := next((letter for letter in letters if letter not in ALPHABET), None):
        raise InputError(f"this share code has a typo: {stray!r} is never part of one")
    if len(letters) < BODY_LETTERS + CHECK_LETTERS:
        raise InputError(f"a share code has at least 16 letters and digits; this has {len(letters)}")
    letters, check = letters[:-CHECK_LETTERS], letters[-CHECK_LETTERS:]
    if check != _check(letters):
        raise InputError("this share code has a typo: its last four letters do not match the rest")
    number = from_letters(letters[:BODY_LETTERS])
    generator, game, seed = _split(number, _HEAD)
    if generator != GENERATOR_VERSION:
        raise InputError(
            f"this share code is from a newer Floodline (generator {generator}): update to open it"
        )
    tail = _read_tail(letters[BODY_LETTERS:])
    if game:
        width, height, colours, difficulty = _split(number, (*_HEAD, *_BOARD))[3:]
        board = BoardOptions(width + 1, height + 1, colours + 2, seed_name(seed), _DIFFICULTIES[difficulty])
        return Shared(board, mods=tail.mods)
    shape, size, players, grid, difficulty, extras, reach, attempt = _split(number, (*_HEAD, *_ISLAND))[3:]
    island = IslandOptions(
        shape=tail.shape or _SHAPES[shape],
        size=size + 16,
        seed=seed_name(seed),
        players=players + 1,
        grid=_GRIDS[grid],
        difficulty=_DIFFICULTIES[difficulty],
        extras=tuple(extra for place, extra in enumerate(_EXTRAS) if extras >> place & 1),
        quake_reach=_REACHES[reach],
    )
    return Shared(island, attempt, tail.mods)


def _read_tail(letters: str) -> _Tail:
    plain = letters.translate(str.maketrans(ALPHABET, _BASE32)) + "=" * (-len(letters) % 8)
    try:
        return msgspec.json.decode(base64.b32decode(plain) or b"{}", type=_Tail)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise InputError("this share code has a typo in its list of mods") from None


def _check(letters: str) -> str:
    # The leading 1 makes a lost or added zero count too.
    return to_letters(from_letters(f"1{letters}") % CHECK_PRIME, CHECK_LETTERS)


def _joined(digits: Sequence[int], bases: Sequence[int]) -> int:
    number = 0
    for digit, base in zip(reversed(digits), reversed(bases), strict=True):
        number = number * base + digit
    return number


def _split(number: int, bases: Sequence[int]) -> list[int]:
    digits = []
    for base in bases:
        number, digit = divmod(number, base)
        digits.append(digit)
    return digits
