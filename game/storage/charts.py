"""Charts. Each is a folder of levels, with a chart.toml that sets them in chapters."""

import math
import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

import msgspec

import resources
from game.engine.words import spoken
from game.storage.level_text import LONGEST_NAME, SUFFIX
from game.storage.pack_folders import CHART, MAX_BYTES
from game.storage.tables import converted
from game.storage.text import read_text
from systems.core.errors import InputError

MOST_LEVELS, ON_A_PAGE, LONGEST_PLACE = 500, 6, 60
USUAL_ENDING = "That was the last of them."

_Title = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]


class _ChapterTable(msgspec.Struct, forbid_unknown_fields=True):
    levels: list[str | int]
    title: _Title = ""
    about: Annotated[str, msgspec.Meta(max_length=200)] = ""


class _ChartTable(msgspec.Struct, forbid_unknown_fields=True):
    chapters: list[_ChapterTable]
    title: _Title = ""
    ending: Annotated[str, msgspec.Meta(max_length=300)] = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    about: str
    levels: tuple[str, ...]  # the slugs of their files' names, which also name the player's progress


@dataclass(frozen=True)
class Chart:
    id: str
    title: str
    ending: str
    chapters: tuple[Chapter, ...]
    files: tuple[Path, ...]  # in the levels' order

    @cached_property
    def levels(self) -> list[str]:
        return [level for chapter in self.chapters for level in chapter.levels]

    def path_of(self, level: str) -> Path:
        return self.files[self.levels.index(level)]

    def chapter_of(self, level: str) -> int:
        return next(number for number, chapter in enumerate(self.chapters) if level in chapter.levels)


def pack_chart(folder: Path, name: str) -> Chart:
    """Its id names the folder of its progress, which no bundled chart's can clash with."""
    return read_chart(folder, f"pack.{name}")


def read_chart(folder: Path, id_: str) -> Chart:
    try:
        names = [entry.name for entry in os.scandir(folder) if entry.is_file()]
    except OSError as error:
        raise InputError(f"{folder} cannot be read: {error.strerror or error}") from None
    return chart_from(read_text(folder / CHART, MAX_BYTES), folder, names, id_)


def chart_from(text: str, folder: Path, file_names: Iterable[str], id_: str) -> Chart:
    """A level is looked up among the folder's own files, so no path is ever made from the chart's text."""
    files: dict[str, list[str]] = {}
    for name in sorted(it for it in file_names if it.lower().endswith(SUFFIX) and not it.startswith(".")):
        files.setdefault(_place_of(name), []).append(name)
    try:
        table = converted(_in_lower_case(tomllib.loads(text.replace("\xa0", " "))), _ChartTable)
        places = _checked_places([str(name) for it in table.chapters for name in it.levels], files)
    except (ValueError, InputError, RecursionError) as error:
        raise InputError(f"{folder / CHART}: {error}") from None
    title = _one_line(table.title) or spoken(id_.rpartition(".")[2])
    chapters = tuple(page for it in table.chapters for page in _pages_of(it, title))
    paths = tuple(folder / files[place][0] for place in places)
    return Chart(id_, title, _one_line(table.ending) or USUAL_ENDING, chapters, paths)


def _checked_places(names: list[str], files: Mapping[str, list[str]]) -> list[str]:
    if not 1 <= len(names) <= MOST_LEVELS:
        raise InputError(f"it lists {len(names)} levels, and must have 1 to {MOST_LEVELS}")
    places: list[str] = []
    for name in names:
        place, shown = _place_of(name), repr(name[:LONGEST_PLACE])
        if re.search(r"[/\\]", name):
            raise InputError(f"{shown} is a path: name a level's file that lies beside the chart")
        if not 1 <= len(place.encode()) <= 3 * LONGEST_PLACE or len(place) > LONGEST_PLACE:
            raise InputError(f"a level's name has 1 to {LONGEST_PLACE} letters or digits; not {shown}")
        if place in places:
            raise InputError(f"it lists {shown} twice")
        if place not in files:
            raise InputError(f"it lists {shown}, but there is no {place}{SUFFIX} beside it")
        if len(files[place]) > 1:
            raise InputError(f"{shown} could be {' or '.join(files[place])}: rename one")
        places.append(place)
    return places


def _pages_of(table: _ChapterTable, chart_title: str) -> Iterator[Chapter]:
    """A long chapter is cut into even parts."""
    levels, title = [_place_of(str(name)) for name in table.levels], _one_line(table.title) or chart_title
    count = math.ceil(len(levels) / ON_A_PAGE)
    for page in range(count):
        part = levels[len(levels) * page // count : len(levels) * (page + 1) // count]
        yield Chapter(
            f"{title}, part {page + 1}" if count > 1 else title, _one_line(table.about), tuple(part)
        )


def _place_of(name: str) -> str:
    return slug(unicodedata.normalize("NFC", name).lower().removesuffix(SUFFIX))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _in_lower_case(value: object) -> object:
    """Its keys."""
    if isinstance(value, dict):
        return {key.lower(): _in_lower_case(it) for key, it in value.items()}
    return [_in_lower_case(it) for it in value] if isinstance(value, list) else value


@cache
def charts() -> dict[str, Chart]:
    """The bundled ones."""
    folders = sorted(path.parent for path in resources.LEVELS.glob(f"*/{CHART}"))
    return {folder.name: read_chart(folder, folder.name) for folder in folders}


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
