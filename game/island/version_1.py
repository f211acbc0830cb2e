"""How release 1 wrote an island. None of this may ever change."""

from typing import Any

from game.engine.version_1 import Version1

_EXTRAS = ("scuba", "engineer", "earthquakes")


def _level(old: dict[str, Any]) -> dict[str, Any]:
    options = {name: old["options"][name] for name in ("shape", "size", "difficulty", "players", "grid")}
    options |= {extra: extra in old["options"]["extras"] for extra in _EXTRAS}
    options["quake_reach"] = old["options"]["quake_reach"] or "local"
    places = {"helicopter": [old["helicopter"]], "player": old["players"], "piece": old["pieces"]}
    return {
        "grid": options["grid"],
        "width": options["size"] + 1,
        "height": options["size"] + 1,
        "ground": old["heights"],
        "things": [{"kind": kind, "cell": cell} for kind, cells in places.items() for cell in cells],
        "options": options,
        "imported": options["shape"] == "heightmap",
    }


ISLAND_VERSION_1 = Version1(
    mode="island",
    code_digit=0,
    code_fields=(
        ("shape", ("mountain", "random", "terrain")),
        ("size", range(16, 513)),
        ("players", (1, 2)),
        ("grid", ("square", "hex")),
        ("difficulty", ("relaxed", "normal", "hard")),
        *((extra, (False, True)) for extra in _EXTRAS),
        ("quake_reach", ("local", "island")),
    ),
    code_attempts=128,
    level=_level,
)
