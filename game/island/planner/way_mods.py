"""Which mods a forecast must run whole, as they may change the ways late in a frame."""

import ast
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from game.modding.importer import source_files
from game.storage.pack_folders import MAX_BYTES
from game.storage.text import read_text
from systems.core.errors import InputError
from systems.core.rulebook import Rulebook

WAYS = frozenset({"Blocked", "Deadly", "Link", "StepCost", "Unsafe", "move_hazard"})


def late_way_mods(rules: Rulebook, early_phases: Collection[str]) -> set[str]:
    """Those that have a system in a later phase, and whose code names one of the ways.

    Any other's late systems are left out: they may be slow, and were written to run among players.
    """
    late = {it.mod for it in rules.schedule if it.system and it.phase not in early_phases}
    return {mod for mod in late & rules.folders.keys() if _names_a_way(Path(rules.folders[mod]))}


def _names_a_way(path: Path) -> bool:
    used, own = set[str](), set[str]()
    for file in source_files(path):
        try:
            uses, defines = _ways_in(read_text(file, MAX_BYTES))
        except (InputError, SyntaxError, ValueError):
            continue  # then it is no part of what was loaded
        used |= uses
        own |= defines
    return bool(used - own)


@lru_cache(maxsize=64)
def _ways_in(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """Of the ways' names: those that it uses, and those that it gives to classes of its own."""
    nodes = list(ast.walk(ast.parse(source)))
    used = {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")}
    return WAYS & used, WAYS & {node.name for node in nodes if isinstance(node, ast.ClassDef)}
