"""Which levels the player has been shown the way through: an empty file for each."""

import hashlib
from pathlib import Path

from components.core.start import Start
from game.engine.mode import Mode
from game.storage import folders


def mark_of(mode: Mode, start: Start) -> Path:
    """Named for the puzzle itself, whatever seed, code, difficulty or mods it is reached by."""
    return folders.helped() / hashlib.sha256(mode.game.puzzle(start)).hexdigest()[:24]
