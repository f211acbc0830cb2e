"""Seeds: any text stands for a 30-bit number, and each number has a short name such as KTB-RWM."""

import datetime
import hashlib
import re
import secrets

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letters that look like digits."""
SEED_BITS = 30
_NAME = re.compile(f"[{ALPHABET}]{{3}}-[{ALPHABET}]{{3}}")


def seed_number(seed: str) -> int:
    if _NAME.fullmatch(seed.upper()):
        return from_letters(seed.upper().replace("-", ""))
    digest = hashlib.sha256(seed.encode(errors="backslashreplace")).digest()
    return int.from_bytes(digest[:4], "big") >> (32 - SEED_BITS)


def seed_name(number: int) -> str:
    letters = to_letters(number, SEED_BITS // 5)
    return f"{letters[:3]}-{letters[3:]}"


def seed_text(seed: object) -> str:
    """A seed as it is stored and shown: a new one for None or nothing, and its name if it is unwieldy."""
    text = "" if seed is None else str(seed)
    if not text:
        return seed_name(secrets.randbits(SEED_BITS))
    return text if len(text) <= 64 and text.isprintable() else seed_name(seed_number(text))


def daily_seed(day: datetime.date) -> str:
    return f"Daily {day.isoformat()}"


def day_of_seed(seed: str) -> datetime.date | None:
    try:
        day = datetime.date.fromisoformat(seed.removeprefix("Daily "))
    except ValueError:
        return None
    return day if seed == daily_seed(day) else None  # another spelling of the date is another seed


def to_letters(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def from_letters(letters: str) -> int:
    return sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
