"""The player's choices as they bear on a new game: which mods, with which settings, and which keys."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from components.core.start import Settings, Value
from game.engine.game import Game
from game.engine.keys.bindings import Scheme, bindings_of, drop_clashes
from game.engine.keys.keymap import Keymap
from game.engine.keys.layout import Layout
from game.engine.loadout import Loadout, ModCode, pick_mods
from game.engine.mode import GivesMode, Mode, Recipe
from game.engine.roster import mode_from
from game.engine.seating import Seating
from game.modding.discovery import enabled
from game.modding.source import ModSource
from game.storage.library import Library
from game.storage.pack_mode import pack_mode
from game.storage.settings_file import SettingsFile
from systems.core.declarations import ActionKeys
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook


class Profile:
    def __init__(self, library: Library, named_mods: Sequence[ModSource] = ()) -> None:
        self.modes, self._file, self.library = library.modes, SettingsFile(library.modes), library
        library.trusted_mods = self.trusted_mods
        self._warn: Callable[[str], None] = library.warnings.append
        self.preferences = self._file.preferences
        self.named_mods = list(named_mods)
        """From --mod: on until the game is closed."""
        self.shelved: set[str] = set()
        """Mods that failed, and that the player chose to go on without."""
        self.seatings: dict[str, Seating] = {}
        """How people have sat down at each table, until the game is closed."""
        self.tallies: dict[str, Any] = {}
        """Likewise, the count of who has won, in each table's own form."""
        for mistake in self._file.mistakes:
            self._warn(f"{self._file.path.name}: {mistake}")

    def save(self) -> None:
        self.library.writer.put(self._file, partial(self._file.write, deepcopy(self.preferences)))

    def put(self, name: str, value: Value) -> None:
        self.preferences.values[name] = value
        self.save()

    def was_taught(self, mode: Mode) -> bool:
        return not mode.lesson or self.preferences.flag(f"{mode.id}.taught")

    def mark_taught(self, mode: Mode) -> None:
        if not self.was_taught(mode):
            self.put(f"{mode.id}.taught", True)

    def trusted_mods(self) -> list[ModCode]:
        named = {source.name for source in self.named_mods}
        switched_on = [it for it in enabled(self.preferences.enabled_mods) if it.name not in named]
        return [*switched_on, *(source.reread() for source in self.named_mods)]

    def added_modes(self) -> list[Mode]:
        """Those that the mods which are on have made. None of their code is run."""
        modes: list[Mode] = []
        for mod in (usable := self.usable_mods()):
            try:
                modes += filter(None, [self.mode_of(mod, usable)])
            except InputError as error:
                self.library.warn_once(str(error))
        return modes

    def usable_mods(self) -> list[ModCode]:
        return [mod for mod in self.trusted_mods() if mod.name not in self.shelved]

    def mode_of(self, mod: ModCode, usable: Iterable[ModCode]) -> Mode | None:
        """That of a pack, or of a mod that is a mode."""
        if mod.is_pack:
            return pack_mode(mod, usable, self.modes)
        return mode_from(mod, self.modes) if isinstance(mod, GivesMode) and mod.base_mode else None

    def loadout(self, game: Game, features: tuple[str, ...], leader: str = "") -> Loadout:
        """A mod that is a mode is on only as the `leader`, as are those that depend on it. No pack is."""
        loadout = Loadout(game, features, tuple(it for it in self.trusted_mods() if game.id in it.games))
        for mod in loadout.mods:
            if mod.is_pack or (isinstance(mod, GivesMode) and mod.base_mode and mod.name != leader):
                loadout = loadout.without(mod.name)
        for name in self.shelved:
            loadout = loadout.without(name)
        return loadout

    def loadout_for(self, recipe: Recipe) -> Loadout:
        """A mod that needs what the mode never has sits this game out."""
        mode = recipe.mode
        if not mode.takes_mods:
            return recipe.loadout
        wanted = self.loadout(mode.game, recipe.loadout.features, mode.mod_name)
        loadout = wanted.without_needs_beyond([feature.id for feature in mode.features])
        for mod in (mod for mod in wanted.mods if mod not in loadout.mods):
            self.library.warn_once(f"Mod {mod.name} is left out: it needs what {mode.title} does not have")
        return loadout

    def usual(self, mode: Mode, seed: str = "") -> Recipe:
        """With the options that were last chosen."""
        return Recipe(mode, self.preferences.options_for(mode), seed)

    def modded(self, recipe: Recipe) -> Recipe:
        """With the mods that are on, and their settings."""
        loadout = self.loadout_for(recipe)
        if recipe.mode.mod_name:
            pick_mods([recipe.mode.mod_name], loadout.mods)
        rules = loadout.rulebook()
        return replace(recipe, mods=loadout.mods, tuning=self.mod_settings(rules)).usable_under(rules)

    def usual_scheme(self, mode: Mode) -> Scheme:
        options = self.preferences.options_for(mode)
        return mode.game.scheme_for(options.get("players", 1), options.get("grid", "square"))

    def mod_settings(self, rules: Rulebook) -> Settings:
        """The stored settings of the mods in play. One that does not fit is named, and dropped."""
        for mod in rules.versions:
            stored = self.preferences.mod_settings.get(mod, {})
            for name, setting in rules.settings.get(mod, {}).items():
                try:
                    setting.checked(f"mods.{mod}.{name}", stored.get(name, setting.default))
                except InputError as error:
                    self._warn(str(error))
                    del stored[name]
        return {mod: dict(self.preferences.mod_settings.get(mod, {})) for mod in rules.versions}

    def keymap(
        self, scheme: Scheme, actions: Iterable[ActionKeys], layout: Layout, kept_away: Sequence[str] = ()
    ) -> Keymap:
        """A key of the player's own gives way to a mod's, for as long as that mod is in play."""
        chosen, actions = dict(self.preferences.keys.get(scheme.id, {})), list(actions)
        for _, problem in drop_clashes(scheme, actions, chosen):
            self._warn(f"A key is back at its default, for a {problem}")
        return Keymap(scheme, bindings_of(scheme, actions, chosen), layout, kept_away)
