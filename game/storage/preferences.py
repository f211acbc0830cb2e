"""The player's settings: what each may be, and what it is."""

from dataclasses import dataclass, field
from typing import TypeVar

from components.core.start import Options, Settings, Value
from game.engine.mode import Mode
from game.engine.roster import Modes, set_up_modes
from systems.core.declarations import Setting
from systems.core.errors import InputError

T = TypeVar("T")


GENERAL = {
    "effects_volume": Setting(80, "Effects", 0, 100, 10),
    "music_volume": Setting(50, "Music", 0, 100, 10),
    "sea_volume": Setting(50, "Sea", 0, 100, 10),
    "fullscreen": Setting(False, "Fullscreen"),
    "vsync": Setting(True, "Vsync"),
    "interface_scale": Setting(100, "Interface scale", 80, 120, 5),
    "palette": Setting("standard", "Palette", choices=("standard", "contrast", "soft")),
    "flat_map": Setting(False, "Flat map"),
    "quality": Setting("auto", "Quality", choices=("auto", "high", "low")),
    "reduced_motion": Setting(False, "Reduced motion"),
    "game_speed": Setting(100, "Game speed", 50, 100, 10),
}


def declared_settings(modes: Modes) -> dict[str, Setting]:
    """A mode's are named `mode.option`."""
    declared = dict(GENERAL)
    for mode in set_up_modes(modes):
        declared |= {f"{mode.id}.{name}": option for name, option in mode.options.items()}
        # Release 1 stored this for each of its modes, and its files must still be read without complaint.
        declared |= {f"{mode.id}.taught": Setting(False)} if mode.lesson or mode.version_1 else {}
    return declared


@dataclass
class Preferences:
    values: dict[str, Value]
    keys: dict[str, dict[str, str]] = field(default_factory=dict)  # by scheme, then control
    enabled_mods: list[str] = field(default_factory=list)
    mod_settings: Settings = field(default_factory=dict)

    def number(self, name: str) -> int:
        return int(self.values[name])

    def text(self, name: str) -> str:
        return str(self.values[name])

    def flag(self, name: str) -> bool:
        return bool(self.values[name])

    def take_changes(self, before: "Preferences", after: "Preferences") -> None:
        """Make the changes that lead from one set of preferences to another, and keep all else."""
        _take_changes(self.values, before.values, after.values)
        _take_changes(self.keys, before.keys, after.keys)  # a scheme at a time, so that no two keys clash
        _take_changes(self.mod_settings, before.mod_settings, after.mod_settings)
        switched = set(before.enabled_mods) ^ set(after.enabled_mods)
        kept = [mod for mod in self.enabled_mods if mod not in switched]
        self.enabled_mods = kept + [mod for mod in after.enabled_mods if mod in switched]

    def options_for(self, mode: Mode) -> Options:
        """A mod's mode keeps its own among the mods' settings, where they may outlive it."""
        if not mode.mod_name:
            return {name: self.values[f"{mode.id}.{name}"] for name in mode.options if mode.is_set_up}
        options = mode.open_options if mode.is_set_up else {}
        return mode.settled({name: self.of_mod(mode.id, name, it) for name, it in options.items()})

    def of_mod(self, mod: str, name: str, setting: Setting) -> Value:
        """What is stored has not been checked, unless the mod is on. If it will not do, the default does."""
        try:
            return setting.checked(name, self.mod_settings.get(mod, {}).get(name, setting.default))
        except InputError:
            return setting.default

    def choose(self, mode: Mode, name: str, value: Value) -> None:
        if mode.mod_name:
            self.mod_settings.setdefault(mode.id, {})[name] = value
        else:
            self.values[f"{mode.id}.{name}"] = value


def _take_changes(table: dict[str, T], before: dict[str, T], after: dict[str, T]) -> None:
    table.update({name: value for name, value in after.items() if before.get(name) != value})
    for name in before.keys() - after.keys():
        table.pop(name, None)
