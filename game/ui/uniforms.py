"""Gives a shader its values by name."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from arcade.gl import Program, Texture2D

_held: WeakKeyDictionary[Program, dict[str, object]] = WeakKeyDictionary()


def given(program: Program, values: Mapping[str, object]) -> Program:
    """Setting one is slow, so those that it already has are left alone. A compiler may have dropped some."""
    held, unit = _held.setdefault(program, {}), 0
    for name, value in values.items():
        if isinstance(value, Texture2D):
            value.use(unit)
            value, unit = unit, unit + 1
        if name not in held or held[name] != value:
            held[name] = value
            program.set_uniform_safe(name, value)
    return program
