"""The plain data that features and mods declare, for menus, commands and views to interpret."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.core.start import Value
from systems.core.errors import InputError

MAX_SETTING_TEXT = 200


@dataclass(frozen=True)
class Card:
    """A card in the sidebar, or an entry on a player's card. `gauge` runs from 0 to 1."""

    title: str
    text: str = ""
    gauge: float | None = None
    urgent: bool = False
    action: str = ""  # shows the key of this action


@dataclass(frozen=True)
class ActionKeys:
    """An action and its default keys, which may differ between one player and two."""

    mod: str
    name: str
    label: str
    alone: str = ""
    first: str = ""
    second: str = ""
    second_hex: str = ""
    button: str = ""
    wished_for: str = ""  # a key that it asked for, and may not have been given


@dataclass(frozen=True)
class Picture:
    """A sprite: a PNG file, or rows of letters with a colour for each."""

    mod: str
    file: str = ""
    rows: tuple[str, ...] = ()
    palette: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Cue:
    """A sound: one of the game's by name, a WAV file, or notes in hertz."""

    mod: str
    sound: str = ""
    notes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Tip:
    """An entry under How to play. A key that stands for a word is written in braces, as {H}."""

    sprite: str
    title: str
    text: str
    size: int = 36


@dataclass(frozen=True)
class Setting:
    default: Value
    label: str = ""
    low: float | None = None
    high: float | None = None
    step: float | None = None
    choices: tuple[str, ...] = ()

    def checked(self, name: str, value: object) -> Value:
        if type(self.default) is float and type(value) is int:
            value = float(value)
        if not isinstance(value, bool | int | float | str) or type(value) is not type(self.default):
            raise InputError(f"setting '{name}' must be a value like {self.default!r}, not {value!r}")
        if isinstance(value, str):
            if self.choices and value not in self.choices:
                raise InputError(f"setting '{name}' must be one of {', '.join(self.choices)}; not {value!r}")
            if len(value) > MAX_SETTING_TEXT:
                raise InputError(f"setting '{name}' is longer than {MAX_SETTING_TEXT} characters")
        elif self.low is not None and not value >= self.low:
            raise InputError(f"setting '{name}' must be at least {self.low}, not {value!r}")
        elif self.high is not None and not value <= self.high:
            raise InputError(f"setting '{name}' must be at most {self.high}, not {value!r}")
        return value


@dataclass(frozen=True)
class Option(Setting):
    """A setting that is chosen for a new game: it has a flag, a menu row and a place in share codes."""

    help: str = ""
    stops: Sequence[int] = ()
    """For a number that is typed: the likely values that the arrows step through."""
    words: Sequence[str] = ()
    """For a small number: what to call each value, from `low`."""
    sets: str = ""
    """For a feature's option: the setting that it gives its value to."""
