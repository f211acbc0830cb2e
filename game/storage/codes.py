"""Share codes: letters that make the same game again. See docs/formats.md."""

import base64
import re
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from components.core.start import Options, Settings, Start, Value
from game.engine.loadout import Loadout
from game.engine.mode import Mode, Recipe
from game.engine.options import is_usual
from game.engine.roster import Modes
from game.engine.run import Run
from game.engine.seeds import ALPHABET, SEED_BITS, from_letters, seed_name, to_letters
from game.engine.version_1 import Version1
from game.storage.fingerprints import made_with
from systems.core.errors import InputError

BODY_LETTERS, CHECK_LETTERS, MAX_LETTERS = 12, 4, 4000
CHECK_PRIME = 1_048_573
"""The greatest prime that fits four letters. Any one wrong letter, or two swapped, changes the remainder."""
FORMAT_VERSION = 2
_HEAD = (8, 2, 1 << SEED_BITS)  # generator, game, seed
_NAMED = 0
"""In place of the generator: what follows the seed is the code's version, and its tail names the rest."""

_LOOKALIKES = str.maketrans("OIL", "011")
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


class _Tail(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    mode: str = ""
    generator: int = 1
    options: dict[str, Value] = {}
    attempt: int = 0
    tuning: Settings = {}
    shape: str = ""  # version 1 only: a mod's
    mods: Settings = {}  # each with its settings
    made: tuple[str, ...] = ()  # with mods: a fingerprint of the start, then their versions


def code_of(mode: Mode, run: Run) -> str | None:
    """The code to give out. With mods it lays the start out again, to take its fingerprint."""
    return share_code(mode, run.start, made_with(run.again().world) if run.start.mods else ())


def share_code(mode: Mode, start: Start, made: tuple[str, ...] = ()) -> str | None:
    """None for a level from a file, which no seed makes. The short form is used wherever it says enough."""
    mode, origin = mode.base, start.origin
    if origin.imported:
        return None
    mods = {name: start.settings.get(name, {}) for name in start.mods}
    tuning = {name: its for name, its in origin.tuning.items() if name not in mods}
    unusual = {
        name: origin.options[name]
        for name, option in mode.options.items()
        if not is_usual(mode.features, name, option, origin.options)
    }
    letters = None if tuning else _short(mode, start, unusual, _Tail(mods=mods, made=made))
    if not letters:
        tail = _Tail(mode.id, origin.generator, unusual, origin.attempt, tuning, mods=mods, made=made)
        letters = _spelled(_joined([_NAMED, 0, start.seed, FORMAT_VERSION], (*_HEAD, 32)), tail)
    letters += _check(letters)
    return "-".join(letters[place : place + 4] for place in range(0, len(letters), 4))


def read_code(code: str, modes: Modes) -> tuple[Recipe, list[str]]:
    """What it names, and the mods that this needs."""
    letters = _proofread(code)
    number = from_letters(letters[:BODY_LETTERS])
    generator, digit, seed, version = _split(number, (*_HEAD, 32))
    if generator == _NAMED and version != FORMAT_VERSION:
        raise _newer(f"version {version}")
    if generator > max(mode.generator for mode in modes.values()):
        raise _newer(f"generator {generator}")
    tail = _read_tail(letters[BODY_LETTERS:])
    if generator != _NAMED:
        _read_short(number, digit, modes, tail)
    if not (mode := modes.get(tail.mode)):
        raise _newer(f"mode {tail.mode[:40]!r}")
    if not 1 <= tail.generator <= mode.generator:
        raise _newer(f"generator {tail.generator}")
    if unknown := tail.options.keys() - mode.options.keys():
        raise _newer(f"option {min(unknown)[:40]!r}")
    every_feature = Loadout(mode.game, tuple(feature.id for feature in mode.features))
    declared = every_feature.rulebook().settings if tail.tuning else {}
    if unknown := {
        f"{mod}.{it}" for mod, its in tail.tuning.items() for it in its if it not in declared.get(mod, ())
    }:
        raise _newer(f"setting {min(unknown)[:40]!r}")
    recipe = Recipe(mode, tail.options, seed_name(seed), (), tail.tuning | tail.mods, attempt=tail.attempt)
    return replace(recipe, generator=tail.generator, made_with=tail.made), list(tail.mods)


def _short(mode: Mode, start: Start, unusual: Options, tail: _Tail) -> str | None:
    form, origin = mode.version_1, start.origin
    if (
        not form
        or form.mode != mode.id
        or origin.generator >= _HEAD[0]
        or unusual.keys() - dict(form.code_fields).keys()
    ):
        return None
    digits = []
    for name, values in form.code_fields:
        value = origin.options[name]
        if value not in values and not (name == "shape" and tail.mods):
            return None
        tail.shape = tail.shape if value in values else value
        digits.append(values.index(value) if value in values else 0)
    head = [origin.generator, form.code_digit, start.seed]
    return _spelled(_joined([*head, *digits, origin.attempt], _bases(form)), tail)


def _read_short(number: int, digit: int, modes: Modes, tail: _Tail) -> None:
    """Fills in the tail, as version 2 would have had it."""
    form = next(it for mode in modes.values() if (it := mode.version_1) and it.code_digit == digit)
    tail.generator, _, _, *digits, tail.attempt = _split(number, _bases(form))
    tail.mode = form.mode
    tail.options = {name: values[it] for (name, values), it in zip(form.code_fields, digits, strict=True)}
    tail.options |= {"shape": tail.shape} if tail.shape else {}


def _bases(form: Version1) -> list[int]:
    return [*_HEAD, *(len(values) for _, values in form.code_fields), form.code_attempts]


def _newer(what: str) -> InputError:
    return InputError(f"this share code is from a newer Floodline ({what}): update to open it")


def _spelled(body: int, tail: _Tail) -> str:
    plain = "" if tail == _Tail() else base64.b32encode(msgspec.json.encode(tail)).decode().rstrip("=")
    return to_letters(body, BODY_LETTERS) + plain.translate(str.maketrans(_BASE32, ALPHABET))


def _proofread(code: str) -> str:
    """Its letters, less the four that check them."""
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
    return letters


def _read_tail(letters: str) -> _Tail:
    plain = letters.translate(str.maketrans(ALPHABET, _BASE32)) + "=" * (-len(letters) % 8)
    try:
        return msgspec.json.decode(base64.b32decode(plain) or b"{}", type=_Tail)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise InputError("this share code has a typo after its twelfth letter") from None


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
