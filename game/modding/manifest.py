"""What a mod says about itself, read without running any of its code."""

import ast
import re
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from components.core.start import Value
from game.engine.billing import Best
from game.storage.pack_folders import MANIFEST, MAX_BYTES
from game.storage.tables import converted
from game.storage.text import read_text
from systems.core.errors import InputError
from systems.core.feature import game_ids

API_VERSION = 1
NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
NAME_RULE = "a mod's name is a letter, then up to 39 letters, digits, '_' or '-'"
_HEADER = re.compile(r"^# /// *mod *\n(.*?)(^# /// *$|\Z)", re.MULTILINE | re.DOTALL)


class SettingEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    default: Value
    label: str = ""
    low: int | float | None = None
    high: int | float | None = None
    step: int | float | None = None
    choices: tuple[str, ...] = ()


class ModeEntry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, msgspec.Meta(max_length=24)] = ""
    base: str = ""
    options: dict[str, Value] = {}
    score: Annotated[str, msgspec.Meta(max_length=16)] = ""
    best: Best = "lowest"
    endless: bool = False
    contest: bool = False
    par: bool = False

    def __post_init__(self) -> None:
        if self.par and (self.score or self.endless or self.contest or self.best != "lowest"):
            raise ValueError(
                "`par` is of the usual game, so it cannot go with `score`, `best`, `endless` or `contest`"
            )
        if self.endless and self.contest:
            raise ValueError("a `contest` has a winner, so it cannot be `endless`")


class Manifest(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    version: str = "0"
    api: int = API_VERSION
    description: str = ""
    picture: str = ""
    games: tuple[str, ...] = ("island",)
    dependencies: tuple[str, ...] = ()
    settings: dict[str, SettingEntry] = {}
    mode: ModeEntry | None = None


def read_manifest(path: Path, name: str) -> Manifest:
    """From a folder's mod.toml, or from the `# /// mod` comment of a single file. `name` is the fallback."""
    if path.is_dir() and (path / MANIFEST).exists():
        return parse_manifest(read_text(path / MANIFEST, MAX_BYTES), path / MANIFEST, {"name": name})
    file = path / "__init__.py" if path.is_dir() else path
    if not file.exists():
        raise InputError(f"{path} has no {MANIFEST}")
    return manifest_in(read_text(file, MAX_BYTES), file, name)


def manifest_in(source: str, file: Path, name: str) -> Manifest:
    toml = ""
    if header := _HEADER.search(source):
        if not header[2]:
            raise InputError(f"{file}: the '# /// mod' comment has no closing '# ///'")
        # Padded, so that an error's line number is the file's own.
        toml = "\n" * source.count("\n", 0, header.start(1)) + re.sub(r"(?m)^#", "", header[1])
    return parse_manifest(toml, file, {"name": name, "description": _summary(source)})


def parse_manifest(toml: str, file: Path, fallbacks: dict[str, Any]) -> Manifest:
    try:
        fields = fallbacks | {
            key.lower(): value for key, value in tomllib.loads(toml.replace("\xa0", " ")).items()
        }
        if isinstance(api := fields.get("api"), int) and api > API_VERSION:
            raise InputError(
                f"it needs API version {api}, and this Floodline has {API_VERSION}: update the game"
            )
        if isinstance(mode := fields.get("mode"), dict) and (
            strays := mode.keys() & Manifest.__struct_fields__
        ):
            raise InputError(f"`{min(strays)}` belongs at the top of the manifest, above [mode]")
        if isinstance(fields.get("version"), int | float):
            fields["version"] = str(fields["version"])
        manifest = converted(fields, Manifest)
    except (tomllib.TOMLDecodeError, InputError, RecursionError) as error:
        raise InputError(f"{file}: {error}") from None
    if not NAME.fullmatch(manifest.name.lower()):
        raise InputError(f"{file}: {NAME_RULE}; '{manifest.name}' is not")
    if unknown := [game for game in manifest.games if game not in game_ids()]:
        raise InputError(f"{file}: `games` may have {', '.join(game_ids())}; not {unknown[0]!r}")
    if manifest.mode and manifest.mode.base in game_ids() and "games" not in fields:
        manifest = msgspec.structs.replace(manifest, games=(manifest.mode.base,))
    needs = tuple(name.lower() for name in manifest.dependencies)
    return msgspec.structs.replace(manifest, name=manifest.name.lower(), dependencies=needs)


@lru_cache(maxsize=64)
def _summary(source: str) -> str:
    try:
        return " ".join((ast.get_docstring(ast.parse(source)) or "").split("\n\n")[0].split())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""  # reported, with its line, when the mod is loaded
