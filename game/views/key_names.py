"""pyglet's key symbols as the names that bindings use."""

from pyglet.window import key

_ALIASES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER"}
_LATIN_1 = range(0xC0, 0x100)


def key_name(symbol: int) -> str:
    if symbol in _LATIN_1:
        return chr(symbol).upper()
    name = key.symbol_string(symbol).removeprefix("_")
    return _ALIASES.get(name, name)
