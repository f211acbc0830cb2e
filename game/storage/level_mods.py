"""The mods that a level plays with: those that it names, and the pack that it lies in. All are trusted."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.engine.game import Game
from game.engine.loadout import Loadout, ModCode, check_game, in_load_order, pick_mods
from game.storage.level_text import Line, Sheet
from game.storage.pack_folders import has_rules, is_pack
from systems.core.declarations import Setting
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook

MODS = "mods"
MOST_MODS = 16


def mods_of(sheet: Sheet, game: Game) -> tuple[ModCode, ...]:
    """With all that they depend on. None of their code is run."""
    line = sheet.fields.get(MODS, Line(sheet.first.number, ""))
    named = re.findall(r"[^\s,;]+", line.text.lower())
    if len(named) > MOST_MODS:
        raise line.mistake(f"a level names at most {MOST_MODS} mods")
    names = [*packs_around(sheet.folder, sheet.trusted or ()), *(name[:40] for name in named)]
    if names and sheet.trusted is None:
        raise line.mistake(
            "a level with mods is played by `floodline open` or `load`, and solved by `level check`"
        )
    with line.blamed():
        return with_needs(names, sheet.trusted or (), game)


def packs_around(folder: Path | None, trusted: Iterable[ModCode]) -> list[str]:
    """The name of the pack whose folder this is. One that changes no rule need not be on."""
    if not folder or not is_pack(folder):
        return []
    place = Path(os.path.realpath(folder))
    if pack := next((mod for mod in trusted if mod.path == place), None):
        return [pack.name]
    if not has_rules(folder):
        return []
    raise InputError(
        f"this level has the rules of its pack, which is off: switch it on in Mods, or use --mod {folder}"
    )


def with_needs(names: Iterable[str], trusted: Sequence[ModCode], game: Game) -> tuple[ModCode, ...]:
    features = {feature.id for feature in game.features}
    wanted = list(dict.fromkeys(names))
    while True:
        mods = pick_mods(wanted, trusted)
        needs = [need for mod in mods for need in mod.dependencies if need not in {*features, *wanted}]
        if not needs:
            return tuple(check_game(mod, game) for mod in in_load_order(mods, features - set(wanted)))
        wanted += dict.fromkeys(needs)


def features_for(mods: Iterable[ModCode], game: Game) -> tuple[str, ...]:
    """Those that they depend on. A level has no menu in which to switch one on."""
    needs = {need for mod in mods for need in mod.dependencies} - {mod.name for mod in mods}
    return tuple(it.id for it in game.features if it.id in needs)


def rules_of(mods: tuple[ModCode, ...], game: Game) -> Rulebook:
    """To learn what they add. This runs their code."""
    return Loadout(game, features_for(mods, game), mods).rulebook()


def things_of(mods: tuple[ModCode, ...], game: Game) -> dict[str, str]:
    """For each kind of thing that they add, the mod that does."""
    if not mods:
        return {}
    rules = rules_of(mods, game)
    return {kind: owner for kind, (owner, _) in rules.things.items() if owner in rules.versions}


def settings_of(mods: tuple[ModCode, ...], game: Game) -> dict[tuple[str, str], Setting]:
    """By mod and name."""
    declared = rules_of(mods, game).settings if mods else {}
    return {(mod.name, name): it for mod in mods for name, it in declared.get(mod.name, {}).items()}


def mods_field(mods: Sequence[ModCode]) -> str:
    """As a file names them: without those that another depends on, or a pack that changes no rule."""
    needs = {need for mod in mods for need in mod.dependencies}
    named = (mod for mod in mods if mod.name not in needs and (not mod.is_pack or has_rules(mod.path)))
    return ", ".join(mod.name for mod in named)
