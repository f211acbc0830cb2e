"""From each version of the run format to the next. They work on plain data, in the words of their day."""

from functools import partial
from typing import Any

from game.engine.mode import Recipe
from game.engine.options import differences, usual_settings
from game.engine.roster import Modes
from game.storage.envelope import Migration
from systems.core.snapshot import PackedStack
from systems.core.stacks import ANY_MOD

_BUNDLED_DEFAULTS = {"sharks": {"count": 4, "speed": 5}, "volcano": {"seconds": 9}}


def run_migrations(modes: Modes) -> list[Migration]:
    return [partial(_from_version_1, modes)]


def _from_version_1(modes: Modes, content: Any) -> Any:
    """Each game had a start of its own, and nothing said who had attached a component."""
    mode, old = modes[content.pop("game")], content["start"]
    if not mode.version_1:
        raise ValueError(f"version 1 had no {mode.title}")
    level = mode.version_1.level(old)
    recipe = Recipe(mode, level.pop("options"))
    usual: dict[str, Any] = usual_settings(mode.features, recipe.options, recipe.loadout.rulebook())
    # No mod is run to learn its defaults, so all of another mod's settings count as tuned.
    usual |= {
        mod: _BUNDLED_DEFAULTS.get(mod) or dict.fromkeys(old["settings"].get(mod, ())) for mod in old["mods"]
    }
    origin = {
        "seed": old["options"]["seed"],
        "options": recipe.options,
        "tuning": differences(old["settings"], usual),
        "generator": old["generator"],
        "attempt": old.get("attempt", 0),
        "imported": level.pop("imported"),
    }
    par = {name: old[name] for name in ("solution", "proven", "limit") if name in old}
    content["mode"] = mode.id
    content["start"] = level | {
        "features": recipe.loadout.features,
        "mods": old["mods"],
        "settings": old["settings"],
        "seed": old["seed"],
        "origin": origin,
        "par": None if old["par"] is None else par | {"score": old["par"]},
        "rules": content.pop("rules"),
    }
    for state in content["states"]:
        attached = {entity: _from_mods(parts) for entity, parts in state["entities"].items() if old["mods"]}
        state["layers"] = {entity: layers for entity, layers in attached.items() if layers}
    return content


def _from_mods(parts: Any) -> dict[str, PackedStack]:
    """The game itself gave no look to a cell or a player, and let nobody swim without air."""
    is_from_a_mod = {
        "Look": "Player" in parts or not ("Position" in parts or "SpawnedBy" in parts),
        "Swimming": not parts.get("Diver", {}).get("air"),
    }
    return {name: [(ANY_MOD, None)] for name, it_is in is_from_a_mod.items() if it_is and name in parts}
