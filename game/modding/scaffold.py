"""Writes a new mod and its test from the templates."""

from pathlib import Path

import resources
from game.modding.manifest import NAME, NAME_RULE
from systems.core.errors import InputError
from systems.core.feature import features_of, game_ids

TEMPLATES = resources.FOLDER / "templates"


def write_mod(name: str, folder: Path) -> tuple[Path, Path]:
    name = name.lower()
    if not NAME.fullmatch(name) or name.startswith("test_"):
        raise InputError(f"{NAME_RULE}, and does not begin with test_; {name!r} will not do")
    if any(name == feature.id for game in game_ids() for feature in features_of(game)):
        raise InputError(f"'{name}' is the name of a built-in feature")
    files = folder / f"{name}.py", folder / f"test_{name.replace('-', '_')}.py"
    if taken := next((file for file in files if file.exists()), None):
        raise InputError(f"{taken} already exists")
    folder.mkdir(parents=True, exist_ok=True)
    for file, template in zip(files, ("mod.txt", "test.txt"), strict=True):
        file.write_text((TEMPLATES / template).read_text("utf-8").replace("$NAME", name), "utf-8")
    return files
