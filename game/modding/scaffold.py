"""Writes a new mod and its test from the templates."""

import os
from pathlib import Path

import resources
from game.modding.contents import is_fit_name
from game.modding.manifest import NAME, NAME_RULE
from systems.core.errors import InputError
from systems.core.feature import features_of, game_ids

TEMPLATES = resources.FOLDER / "templates"
KINDS = ("rule", "mode", "layer", "pack", "flood_it")


def write_mod(name: str, kind: str, folder: Path) -> tuple[Path, Path]:
    """Returns the mod, which for a pack is a folder, and its test."""
    name = name.lower()
    if not NAME.fullmatch(name) or name.startswith("test_"):
        raise InputError(f"{NAME_RULE}, and does not begin with test_; {name!r} will not do")
    if any(name == feature.id for game in game_ids() for feature in features_of(game)):
        raise InputError(f"'{name}' is the name of a built-in feature")
    if not is_fit_name(name):
        raise InputError(f"no file on Windows can be named '{name}'")
    mod = folder / (name if kind == "pack" else f"{name}.py")
    test = folder / f"test_{name.replace('-', '_')}.py"
    if taken := next((file for file in (mod, test) if os.path.lexists(file)), None):
        raise InputError(f"{taken} already exists")
    templates = TEMPLATES / kind
    for template in templates.rglob("*.txt"):
        place = str(template.relative_to(templates).with_suffix(""))
        file = test if place.startswith("test_") else folder / place.replace("NAME", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(template.read_text("utf-8").replace("$NAME", name), "utf-8")
    return mod, test
