"""What kind of mod one is, as far as can be told without running it. It only sorts and describes them."""

import re
from enum import Enum

from game.modding.manifest import Manifest
from game.modding.source import ModSource
from game.storage.pack_folders import ENTRY_FILES, MAX_BYTES
from game.storage.text import read_text
from systems.core.errors import InputError

_PAINTS = re.compile(r"\.(add|replace|remove)_layer\(")
_RULES = re.compile(r"\.(\w+_system|add_(action|objective|score|shape|thing|tool)|set_grid|on|on_start)\(")


class Kind(Enum):
    """In the order in which they are listed."""

    PACK = "a pack of levels"
    MODE = "a mode"
    RULE = "a rule"
    LAYER = "a layer of scenery"


def kind_of(manifest: Manifest, source: str) -> Kind:
    """Of any but a pack."""
    if manifest.mode:
        return Kind.MODE
    return Kind.LAYER if _PAINTS.search(source) and not _RULES.search(source) else Kind.RULE


def kind_of_found(mod: ModSource) -> Kind:
    if mod.is_pack:
        return Kind.PACK
    files = (mod.path / name for name in ENTRY_FILES) if mod.path.is_dir() else (mod.path,)
    try:
        return kind_of(mod.manifest, next((read_text(it, MAX_BYTES) for it in files if it.exists()), ""))
    except (InputError, OSError):
        return Kind.RULE
