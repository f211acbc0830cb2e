"""settings.toml, which people edit by hand. A mistake costs only the setting that it is in."""

import json
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from game.engine.keys.bindings import drop_clashes, read_choice
from game.engine.loadout import Loadout
from game.engine.roster import Modes
from game.storage import folders
from game.storage.files import patiently, write_atomically
from game.storage.preferences import Preferences, declared_settings
from game.storage.text import read_text
from systems.core.declarations import Setting
from systems.core.errors import InputError

FORMAT_VERSION = 2
"""Version 2 added keys chosen by place. A file of version 1 means what it did."""
MAX_BYTES = 256 << 10
MAX_MISTAKES = 50


class SettingsFile:
    def __init__(self, modes: Modes) -> None:
        self.path, self.declared = folders.settings_file(), declared_settings(modes)
        self._modes = modes
        self._schemes = {it.id: (it, mode.game) for mode in modes.values() for it in mode.game.schemes}
        self.preferences = self._defaults()
        self.mistakes: list[str] = []
        self._newer = False
        if os.path.exists(self.path):
            self._read()
        self._last_written = deepcopy(self.preferences)

    def write(self, wanted: Preferences) -> None:
        """Only what has changed is written, over whatever an editor or another copy of the game put there.

        A file with mistakes is first set aside, so that what its author meant is not lost.
        """
        merged, has_mistakes = deepcopy(wanted), False
        if os.path.exists(self.path):
            patiently(lambda: self.path.open("rb").close())  # unreadable for now is not the same as damaged
            present = SettingsFile(self._modes)
            if present._newer:
                return
            # A mistake reads as the default, so in a file with mistakes no default counts as a change.
            has_mistakes = bool(present.mistakes)
            merged.take_changes(self._defaults() if has_mistakes else wanted, present.preferences)
            merged.take_changes(self._last_written, wanted)
        write_atomically(self.path, text_of(merged, self.declared).encode(), set_old_aside=has_mistakes)
        self._last_written = deepcopy(wanted)

    def _defaults(self) -> Preferences:
        return Preferences({name: setting.default for name, setting in self.declared.items()})

    def _read(self) -> None:
        try:
            table = self._salvage(read_text(self.path, MAX_BYTES).replace("\xa0", " ").split("\n"))
            entries = list(_flattened(table))
        except (InputError, RecursionError) as error:
            self.mistakes.append(str(error))
            return
        for path, value in entries:
            try:
                self._apply(path, value)
            except InputError as error:
                self.mistakes.append(str(error))
        self._drop_clashing_keys()
        if self._newer:
            self.mistakes = ["it is from a newer Floodline, so it is left alone and changes are not saved"]

    def _salvage(self, lines: list[str]) -> dict[str, Any]:
        """Parse, leaving out each line that is not TOML."""
        while len(self.mistakes) < MAX_MISTAKES:
            try:
                return tomllib.loads("\n".join(lines))
            except tomllib.TOMLDecodeError as error:
                place = re.search(r"at line (\d+)", str(error))
                number = _culprit(lines, min(int(place[1]) if place else len(lines), len(lines)))
                self.mistakes.append(f"line {number + 1} is not understood: {lines[number].strip()[:60]}")
                lines[number] = ""
            except ValueError as error:
                raise InputError(f"{self.path}: {error}") from None
        raise InputError(f"{self.path} has too many mistakes to read")

    def _apply(self, path: tuple[str, ...], value: Any) -> None:
        chosen, name = self.preferences, ".".join(path).lower()
        if name == "version" and isinstance(version := _as_meant(value), int):
            self._newer = version > FORMAT_VERSION
        elif name in self.declared:
            chosen.values[name] = self.declared[name].checked(name, _as_meant(value))
        elif (
            name == "enabled_mods" and isinstance(value, list) and all(isinstance(mod, str) for mod in value)
        ):
            chosen.enabled_mods = [mod.lower() for mod in value]
        elif len(path) == 3 and path[0] == "keys" and path[1] in self._schemes:
            if not (choice := read_choice(str(value))):
                raise InputError(f"setting '{name}': there is no key named {value!r}")
            chosen.keys.setdefault(path[1], {})[path[2]] = choice
        elif len(path) == 3 and path[0] == "mods" and isinstance(value, bool | int | float | str):
            chosen.mod_settings.setdefault(path[1], {})[path[2]] = value
        else:
            raise InputError(f"setting '{name}' is unknown, or cannot be {str(value)[:40]!r}")

    def _drop_clashing_keys(self) -> None:
        for name, chosen in self.preferences.keys.items():
            scheme, game = self._schemes[name]
            actions = list(Loadout(game, game.optional_features).rulebook().actions.values())
            for control, problem in drop_clashes(scheme, actions, chosen):
                self.mistakes.append(f"setting 'keys.{name}.{control}': {problem}")


def text_of(chosen: Preferences, declared: Mapping[str, Setting]) -> str:
    lines = [
        "# Floodline's settings. Remove a line to go back to its default.",
        f"version = {FORMAT_VERSION}",
    ]
    for name, setting in declared.items():
        allowed = f"{setting.low} to {setting.high}" if setting.high else ", ".join(setting.choices)
        lines.append(f"{name} = {_toml(chosen.values[name])}" + (f"  # {allowed}" if allowed else ""))
    lines.append(f"enabled_mods = {_toml(chosen.enabled_mods)}")
    for group, table in (("keys", chosen.keys), ("mods", chosen.mod_settings)):
        for owner, values in table.items():
            lines += [
                f"{group}.{_key(owner)}.{_key(name)} = {_toml(value)}" for name, value in values.items()
            ]
    return "\n".join(lines) + "\n"


def _as_meant(value: object) -> object:
    """Letter case does not matter, nor do quotes around a number or a boolean."""
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    return int(word) if word.isdecimal() and len(word) < 9 else {"true": True, "false": False}.get(word, word)


def _culprit(lines: list[str], noticed: int) -> int:
    """The index of the bad line: an unclosed bracket or quote is noticed only further down."""
    for index in reversed(range(noticed)):
        try:
            tomllib.loads("\n".join(lines[:index]))
        except tomllib.TOMLDecodeError:
            continue
        if lines[index].strip():
            return index
    return 0


def _flattened(table: dict[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*path, name))
        else:
            yield (*path, name), value


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _toml(name)
