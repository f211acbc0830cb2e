"""The bundled charts. Each is a folder of levels, with a chart.toml that sets them in chapters."""

import os
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

import resources
from game.storage.level_text import SUFFIX
from systems.core.errors import InputError


@dataclass(frozen=True)
class Chapter:
    title: str
    about: str
    levels: tuple[str, ...]  # their files' names, which also name the player's progress


@dataclass(frozen=True)
class Chart:
    id: str
    title: str
    ending: str
    chapters: tuple[Chapter, ...]

    @property
    def levels(self) -> list[str]:
        return [level for chapter in self.chapters for level in chapter.levels]

    def path_of(self, level: str) -> Path:
        return resources.LEVELS / self.id / f"{level}{SUFFIX}"

    def chapter_of(self, level: str) -> int:
        return next(number for number, chapter in enumerate(self.chapters) if level in chapter.levels)


@cache
def charts() -> dict[str, Chart]:
    files = sorted(resources.LEVELS.glob("*/chart.toml"), key=lambda path: path.parent.name)
    tables = (tomllib.loads(path.read_text("utf-8")) | {"id": path.parent.name} for path in files)
    return {table["id"]: msgspec.convert(table, Chart) for table in tables}


def chart_with(level: str) -> Chart | None:
    return next((chart for chart in charts().values() if level in chart.levels), None)


def slug(name: str) -> str:
    """For "The Miller's Dam", "the-millers-dam"."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))


def bundled(source: str) -> str:
    """The bundled level that a name stands for, unless a file has that name; or nothing."""
    return slug(source) if chart_with(slug(source)) and not os.path.exists(source) else ""


def level_path(source: str) -> Path:
    """Of a level's file, or of a bundled level by its name."""
    if (name := bundled(source)) and (chart := chart_with(name)):
        return chart.path_of(name)
    if not os.path.exists(source):
        raise InputError(f"{source[:200]}: no such file, and no bundled level has that name")
    return Path(source)
