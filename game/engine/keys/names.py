"""The names of keys. One that types a character is named for what a US keyboard has in its place."""

import re
import string
import sys

SHORTCUT_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"

PUNCTUATION = {
    "MINUS": "-",
    "EQUAL": "=",
    "BRACKETLEFT": "[",
    "BRACKETRIGHT": "]",
    "SEMICOLON": ";",
    "APOSTROPHE": "'",
    "GRAVE": "`",
    "BACKSLASH": "\\",
    "COMMA": ",",
    "PERIOD": ".",
    "SLASH": "/",
    "LESS": "<",  # the key beside the left Shift, which only some keyboards have
}
SHIFTED_PUNCTUATION = {
    "COLON": (":", "SEMICOLON"),
    "PLUS": ("+", "EQUAL"),
    "UNDERSCORE": ("_", "MINUS"),
    "EXCLAMATION": ("!", "1"),
    "HASH": ("#", "3"),
    "DOLLAR": ("$", "4"),
    "AMPERSAND": ("&", "7"),
    "ASTERISK": ("*", "8"),
    "PARENLEFT": ("(", "9"),
    "PARENRIGHT": (")", "0"),
}
"""Characters with keys of their own only on other layouts, each with its place on a US keyboard."""

US_CHARACTERS = {**{key: key.lower() for key in string.ascii_uppercase + string.digits}, **PUNCTUATION}
"""The places whose character depends on the layout."""

OTHER_CAPS = {
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "ESCAPE": "Esc",
    "BACKSPACE": "Bksp",
    "SPACE": "Space",
    "ENTER": "Enter",
    "TAB": "Tab",
    "INSERT": "Ins",
    "DELETE": "Del",
    "HOME": "Home",
    "END": "End",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "CAPSLOCK": "Caps",
    "NUMLOCK": "NumLk",
    "SCROLLLOCK": "ScrLk",
    "PAUSE": "Pause",
    "PRINT": "PrtSc",
    "MENU": "Menu",
    "NUM_ADD": "Num+",
    "NUM_SUBTRACT": "Num-",
    "NUM_MULTIPLY": "Num*",
    "NUM_DIVIDE": "Num/",
    "NUM_DECIMAL": "Num.",
    "NUM_EQUAL": "Num=",
    **{f"NUM_{digit}": f"Num{digit}" for digit in string.digits},
    **{f"F{number}": f"F{number}" for number in range(1, 25)},
    **{
        side + modifier: side + cap
        for modifier, cap in (
            ("SHIFT", "Shift"),
            ("CTRL", "Ctrl"),
            ("ALT", "Alt"),
            ("WINDOWS", "Win"),
            ("COMMAND", "Cmd"),
            ("OPTION", "Opt"),
        )
        for side in "LR"
    },
}
_NUMBERED = re.compile(r"KEY_\d{1,10}")


def numbered_key(code: int) -> str:
    """For a key that has no other name."""
    return f"KEY_{code}"


def is_place(name: str) -> bool:
    return name in US_CHARACTERS or name in OTHER_CAPS or bool(_NUMBERED.fullmatch(name))


def is_key(name: str) -> bool:
    return is_place(name) or bool(character_of(name))


def character_of(name: str) -> str:
    """What a key of this name types, if it types anything."""
    if name in SHIFTED_PUNCTUATION:
        return SHIFTED_PUNCTUATION[name][0]
    return US_CHARACTERS.get(name) or (name.lower() if len(name) == 1 and name.isalpha() else "")


def us_place(name: str) -> str:
    """Empty for a character that a US keyboard lacks."""
    if name in SHIFTED_PUNCTUATION:
        return SHIFTED_PUNCTUATION[name][1]
    return name if is_place(name) else ""


def places_in(row: str) -> list[str]:
    """The names of some keys, from what a US keyboard prints on them."""
    names = {character: name for name, character in US_CHARACTERS.items()}
    return [names[character] for character in row]
