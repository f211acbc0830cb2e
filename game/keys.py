"""Which key does what in each mode. In no mode does a key mean two things."""

import string
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from components.start import IslandOptions
from systems.core.declarations import ActionKeys

MODES = {
    "alone": "One player, squares",
    "alone_hex": "One player, hexagons",
    "two": "Two players, squares",
    "two_hex": "Two players, hexagons",
}
BOARD_MODE = "flood_it"

_WINDOW_KEYS = {
    "ESCAPE": "pause",
    "BACKSPACE": "last run",
    "F3": "inspect",
    "F5": "reload",
    "F11": "fullscreen",
}
ISLAND_KEYS = {"H": "hint", "U": "rewind", "M": "mountain", "R": "random", "T": "terrain", **_WINDOW_KEYS}
BOARD_KEYS = {
    "H": "hint",
    "U": "undo",
    "Y": "redo",
    "S": "show me",
    "R": "restart",
    "N": "new board",
    **dict.fromkeys(("LEFT", "RIGHT", "UP", "DOWN", "ENTER", "SPACE"), "palette"),
    **dict.fromkeys(string.digits, "colour"),
    **_WINDOW_KEYS,
}

_ARROWS = {"up": "UP", "left": "LEFT", "down": "DOWN", "right": "RIGHT"}
_WASD = {"up": "W", "left": "A", "down": "S", "right": "D"}
_HEX = {"left": "A", "up_left": "W", "up_right": "E", "right": "D", "down_right": "X", "down_left": "Z"}
_SLANTS = {"up_left": "HOME", "up_right": "PAGEUP", "down_right": "PAGEDOWN", "down_left": "END"}
"""Arrows alone cannot slant the other way without a step aside, and every route must be open to everyone."""

CAPTIONS = {
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "ESCAPE": "Esc",
    "BACKSPACE": "Bksp",
    "PERIOD": ".",
    "COMMA": ",",
    "SLASH": "/",
    "BACKSLASH": "\\",
    "SEMICOLON": ";",
    "COLON": ":",
    "APOSTROPHE": "'",
    "GRAVE": "`",
    "MINUS": "-",
    "EQUAL": "=",
    "PLUS": "+",
    "ASTERISK": "*",
    "BRACKETLEFT": "[",
    "BRACKETRIGHT": "]",
    "PARENLEFT": "(",
    "PARENRIGHT": ")",
    "LESS": "<",
    "EXCLAMATION": "!",
    "DOLLAR": "$",
    "HASH": "#",
    "AMPERSAND": "&",
    "UNDERSCORE": "_",
    "SPACE": "Space",
    "ENTER": "Enter",
    "TAB": "Tab",
    "INSERT": "Ins",
    "DELETE": "Del",
    "HOME": "Home",
    "END": "End",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LSHIFT": "LShift",
    "RSHIFT": "RShift",
    "LCTRL": "LCtrl",
    "RCTRL": "RCtrl",
    **{key: key for key in (*string.ascii_uppercase, *string.digits, *(f"F{n}" for n in range(1, 13)))},
    **{f"NUM_{digit}": f"Num{digit}" for digit in string.digits},
    **{letter: letter for letter in map(chr, range(0xC0, 0xDF)) if letter.isalpha()},
}
"""Every key that can be bound, by name, with what its cap shows."""


@dataclass(frozen=True)
class Binding:
    control: str  # its name in the settings file
    player: int
    action: str
    label: str
    key: str
    mod: str = ""  # empty for a move


@dataclass(frozen=True)
class Clash:
    problem: str
    controls: tuple[str, ...]
    mod: str


def mode_of(options: IslandOptions) -> str:
    return ("alone" if options.players == 1 else "two") + ("_hex" if options.grid == "hex" else "")


def bindings(mode: str, actions: Iterable[ActionKeys], chosen: Mapping[str, str]) -> list[Binding]:
    """A mode's keys, with the player's own choices."""
    return [replace(it, key=chosen.get(it.control, it.key)) for it in _defaults(mode, actions)]


def first_clash(mode: str, actions: Iterable[ActionKeys], chosen: Mapping[str, str]) -> Clash | None:
    fixed = BOARD_KEYS if mode == BOARD_MODE else ISLAND_KEYS
    taken = {key: Binding("", 0, "", use, key) for key, use in fixed.items()}
    for binding in bindings(mode, actions, chosen):
        use = describe(binding, mode)
        if other := taken.get(binding.key):
            where = f" ({MODES[mode].lower()})" if mode in MODES else ""
            uses = f"'{describe(other, mode)}', not also '{use}'"
            problem = f"key clash: {CAPTIONS[binding.key]} is for {uses}{where}"
            return Clash(problem, (binding.control, other.control), binding.mod)
        if binding.key in CAPTIONS:
            taken[binding.key] = binding
        elif binding.key:
            return Clash(f"there is no key named '{binding.key}', for {use}", (binding.control,), binding.mod)
    return None


def drop_clashes(mode: str, actions: list[ActionKeys], chosen: dict[str, str]) -> list[tuple[str, str]]:
    """Remove the player's choices that clash, and return each one's control and problem."""
    dropped = []
    while (clash := first_clash(mode, actions, chosen)) and (
        own := [it for it in clash.controls if it in chosen]
    ):
        del chosen[own[0]]
        dropped.append((own[0], clash.problem))
    return dropped


def describe(binding: Binding, mode: str) -> str:
    whose = f"player {binding.player + 1}'s " if mode.startswith("two") and binding.control else ""
    return f"{whose}{binding.label.lower()}"


def _defaults(mode: str, actions: Iterable[ActionKeys]) -> list[Binding]:
    table = [] if mode == BOARD_MODE else _moves(0, _ARROWS)
    if mode == "alone_hex":
        table += _moves(0, _HEX, "hex_")
    elif mode.startswith("two"):
        table += _moves(0, _SLANTS, "hex_") if mode == "two_hex" else []
        table += _moves(1, _HEX, "hex_") if mode == "two_hex" else _moves(1, _WASD)
    for action in (action for action in actions if action.alone):
        second = action.second_hex if mode == "two_hex" else action.second
        for player, key in enumerate((action.first, second) if mode.startswith("two") else (action.alone,)):
            table.append(
                Binding(f"p{player + 1}_{action.name}", player, action.name, action.label, key, action.mod)
            )
    return table


def _moves(player: int, keys: Mapping[str, str], prefix: str = "") -> list[Binding]:
    return [
        Binding(
            f"p{player + 1}_{prefix}{way}",
            player,
            way,
            f"{prefix or 'move_'}{way}".replace("_", " ").capitalize(),
            key,
        )
        for way, key in keys.items()
    ]
