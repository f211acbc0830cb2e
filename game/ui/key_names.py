"""pyglet's key symbols as the names that bindings use."""

from pyglet.window import key

from game.engine.keys.names import is_place, numbered_key

_KEYPAD_WITHOUT_NUM_LOCK = (
    "INSERT",
    "END",
    "DOWN",
    "PAGE_DOWN",
    "LEFT",
    "BEGIN",
    "RIGHT",
    "HOME",
    "UP",
    "PAGE_UP",
)
_ALIASES = {
    key.ENTER: "ENTER",
    key.NUM_ENTER: "ENTER",
    key.GRAVE: "GRAVE",
    key.NUM_DELETE: "NUM_DECIMAL",
    **{getattr(key, f"NUM_{name}"): f"NUM_{digit}" for digit, name in enumerate(_KEYPAD_WITHOUT_NUM_LOCK)},
}


def key_name(symbol: int) -> str:
    name = _ALIASES.get(symbol) or key.symbol_string(symbol).removeprefix("_")
    return name if is_place(name) else numbered_key(symbol >> 32 or symbol)


def key_in_words(cap: str) -> str:
    """For the middle of a sentence, where a lone full stop or slash would be read as punctuation."""
    return f"the {cap} key" if len(cap) == 1 and not cap.isalnum() else cap
