"""What the player's keyboard prints in each place."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.keys.names import OTHER_CAPS, US_CHARACTERS, character_of, us_place

LAST_DRAWN_CHARACTER = "\u04ff"
"""The typeface has Latin, Greek and Cyrillic. Keyboards for other scripts print the US letters as well."""
ALWAYS_A_LETTER = "J"
"""The place that tells which script a layout is for."""
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
TURKISH_CAPITALS = {"i": "İ", DOTLESS_I: "I"}


@dataclass(frozen=True)
class Layout:
    typed: Mapping[str, str] = field(default_factory=lambda: US_CHARACTERS)
    """By place: the character that the key types without Shift."""

    def place_of(self, name: str) -> str:
        """Of the key that prints this name; or else of that key on a US keyboard; or else empty."""
        character, usual = character_of(name), us_place(name)
        places = [place for place, typed in self.typed.items() if character and typed.lower() == character]
        return usual if usual in places or not places else places[0]

    def cap(self, place: str) -> str:
        if place not in US_CHARACTERS:
            return OTHER_CAPS.get(place) or character_of(place).upper() or place.replace("_", " ").title()
        typed = self.typed.get(place, "")
        if not (_can_draw(typed) and _can_draw(self.typed.get(ALWAYS_A_LETTER, ""))):
            typed = US_CHARACTERS[place]
        if typed in TURKISH_CAPITALS and DOTLESS_I in self.typed.values():
            return TURKISH_CAPITALS[typed]
        if place.isdecimal() and typed != place:
            return f"{place} {typed}"  # as on a French keyboard, whose digits are above other characters
        has_own_capital = typed.upper().lower() == typed  # ß and ς have none
        return typed.upper() if has_own_capital else typed


def _can_draw(typed: str) -> bool:
    return len(typed) == 1 and typed.isprintable() and " " < typed <= LAST_DRAWN_CHARACTER
