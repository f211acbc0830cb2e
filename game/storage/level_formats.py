"""What each game says of its own levels, and which game a level's text is for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from game.engine.loadout import ModCode
from game.engine.progress import Progress
from game.engine.roster import Modes
from game.storage.level_text import Sheet, read_sheet
from systems.core.errors import InputError

GAME = "game"


class Drawn(Protocol):
    """A level of any game, as a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def name(self) -> str: ...
    @property
    def story(self) -> str: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def mods(self) -> tuple[ModCode, ...]: ...


L = TypeVar("L", bound=Drawn)
Read = TypeVar("Read", covariant=True)


class Reader(Protocol[Read]):
    def __call__(self, sheet: Sheet, *, may_be_unfinished: bool = False) -> Read: ...


class Finding(NamedTuple):
    text: str
    is_a_mistake: bool = False


@dataclass(frozen=True, kw_only=True)
class LevelFormat(Generic[L]):
    games: tuple[str, ...]
    """What a file's `game` field may say, the usual spelling first. With "", it may be left out."""
    mode: str
    """The id of the mode that plays anyone's own."""
    level_from: Reader[L]
    text_of: Callable[[L], str]
    summary: Callable[[L], str]
    findings: Callable[[Sheet, L, Progress], Iterable[Finding]]
    solved: Callable[[L, Progress], L]
    imported: Callable[[str], L] | None = None
    """From a file or text of another program's, if that needs no questions asked."""


@runtime_checkable
class PlaysLevels(Protocol):
    level_format: LevelFormat[Any]


class Found(NamedTuple):
    format: LevelFormat[Any]
    level: Drawn

    @property
    def text(self) -> str:
        return self.format.text_of(self.level)


def is_for(sheet: Sheet, games: Iterable[str]) -> bool:
    """Only its letters count, so that "Flood It" and "flood-it" are one game."""
    named = sheet.fields[GAME].text if GAME in sheet.fields else ""
    return _letters_of(named) in map(_letters_of, games)


def level_formats(modes: Modes) -> list[LevelFormat[Any]]:
    players = (it for it in modes.values() if isinstance(it, PlaysLevels))
    return [it.level_format for it in players if it.level_format.mode == it.id]


def format_of(sheet: Sheet, modes: Modes) -> LevelFormat[Any]:
    formats = level_formats(modes)
    if found := next((it for it in formats if is_for(sheet, it.games)), None):
        return found
    line, known = sheet.fields.get(GAME, sheet.first), " or ".join(repr(it.games[0]) for it in formats)
    raise line.mistake(f"the game must be {known}; not {line.text[:40]!r}")


def any_level(sheet: Sheet, modes: Modes) -> Found:
    """Finished or not."""
    its = format_of(sheet, modes)
    return Found(its, its.level_from(sheet, may_be_unfinished=True))


def read_any_level(path: Path, modes: Modes, trusted: Sequence[ModCode] = ()) -> Found:
    return read_sheet(path, lambda sheet: any_level(sheet, modes), trusted)


def imported_level(source: str, modes: Modes) -> Found | None:
    """The level that a game makes of another program's file or text, unless a mode claims such files."""
    if not any(Path(source).suffix.lower() in mode.file_suffixes for mode in modes.values()):
        for its in level_formats(modes):
            try:
                if its.imported:
                    return Found(its, its.imported(source))
            except InputError:
                continue
    return None


def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
