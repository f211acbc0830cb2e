"""How release 1 wrote a board. None of this may ever change."""

from typing import Any

from game.engine.version_1 import Version1


def _level(old: dict[str, Any]) -> dict[str, Any]:
    options = {name: old["options"][name] for name in ("width", "height", "colours", "difficulty")}
    return {
        "grid": "square",
        "width": options["width"],
        "height": options["height"],
        "ground": old["tiles"],
        "things": [{"kind": "player", "cell": 0}],
        "options": options,
        "imported": not old["options"]["seed"],
    }


BOARD_VERSION_1 = Version1(
    mode="flood_it",
    code_digit=1,
    code_fields=(
        ("width", range(1, 101)),
        ("height", range(1, 101)),
        ("colours", range(2, 11)),
        ("difficulty", ("relaxed", "normal", "hard", "zen")),
    ),
    level=_level,
)
