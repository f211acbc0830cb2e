"""Opens a save, a replay or a share code with no window."""

import os
from collections.abc import Iterable

from game.generation.boards import with_par
from game.mods.discovery import enabled
from game.requests import BoardRequest, IslandRequest, opened
from game.runs.board_run import BoardRun
from game.scripting.base import FilePath, named_mods, trust
from game.scripting.flood_it import FloodIt
from game.scripting.island import Island
from game.storage.reviving import loadout_for, revive
from game.storage.settings_file import SettingsFile


def load(path: FilePath, mods: Iterable[FilePath] = ()) -> Island | FloodIt:
    """The game as it was saved, or the start of the one that a share code names.

    A file never switches a mod on. It can use those named here or earlier in this process, and those that
    the player has switched on.
    """
    trust(mods)
    trusted = [*enabled(SettingsFile().preferences.enabled_mods), *named_mods.values()]
    found = opened(os.fspath(path), trusted)
    if isinstance(found, IslandRequest):
        return Island._around(found.make().run, found.mods)
    if isinstance(found, BoardRequest):
        rules = found.loadout.rulebook()
        return FloodIt._around(BoardRun(rules, with_par(rules, found.deal(rules))), found.mods)
    loadout = loadout_for(found, trusted)
    run = revive(found, loadout.rulebook())
    return (
        FloodIt._around(run, loadout.mods) if isinstance(run, BoardRun) else Island._around(run, loadout.mods)
    )
