"""The things and the settings in a level's text, which any game spells alike."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from components.core.start import Settings, Thing, Value
from game.storage.level_text import Block, Line, Sheet
from systems.core.declarations import Setting
from systems.core.errors import check_choice

MOST_THINGS = 400
_THING = re.compile(r"([a-z_][\w-]*)[\s,;:]+\(?(\d{1,9})[\s,;]+(\d{1,9})\)?[\s,;]*", re.ASCII)


def read_things(
    block: Block, kinds: Collection[str], size: tuple[int, int], most_of: Mapping[str, int]
) -> tuple[Thing, ...]:
    placed: dict[Thing, Line] = {}
    counts, (width, height) = Counter[str](), size
    spelled = {kind.lower(): kind for kind in kinds}
    for line in block.lines:
        if not (found := _THING.fullmatch(line.text.strip().lower())):
            raise line.mistake(
                f'expected a thing, its column and its row, as in "piece 4 7"; not {line.text[:40]!r}'
            )
        with line.blamed():
            kind, x, y = spelled[check_choice("a thing", found[1], spelled)], int(found[2]), int(found[3])
        if x >= width or y >= height:
            raise line.mistake(f"this {kind} is off the ground, whose last cell is {width - 1} {height - 1}")
        if (thing := Thing(kind, y * width + x)) in placed:
            raise line.mistake(f"this {kind} is also on line {placed[thing].number}")
        placed[thing] = line
        counts[kind] += 1
        if counts[kind] > most_of.get(kind, MOST_THINGS):
            raise line.mistake(f"this is one {kind} too many: the limit is {counts[kind] - 1}")
        if len(placed) > MOST_THINGS:
            raise line.mistake(f"a level has at most {MOST_THINGS} things")
    return tuple(placed)


def kinds_in(sheet: Sheet) -> set[str]:
    lines = sheet.blocks["things"].lines if "things" in sheet.blocks else []
    return {found[1] for line in lines if (found := _THING.fullmatch(line.text.strip().lower()))}


def things_spelled(things: Collection[Thing], width: int) -> list[str]:
    return [f"{thing.kind} {thing.cell % width} {thing.cell // width}" for thing in things]


def read_settings(sheet: Sheet, declared: Mapping[tuple[str, str], Setting]) -> Settings:
    """`declared` is by feature or mod, and name."""
    keys = {_key_of(owner, name): (owner, name) for owner, name in declared}
    settings: Settings = {}
    for key, line in ((key, line) for key, line in sheet.fields.items() if "." in key):
        with line.blamed():
            owner, name = keys[check_choice("a setting", key, keys)]
            setting = declared[owner, name]
            settings.setdefault(owner, {})[name] = setting.checked(key, _value(line.text, setting))
    return settings


def settings_spelled(settings: Settings) -> dict[str, str]:
    return {_key_of(owner, name): str(it) for owner, its in settings.items() for name, it in its.items()}


def _key_of(owner: str, name: str) -> str:
    """A feature's family is left out."""
    return f"{owner.rpartition(':')[2]}.{name}".lower()


def _value(text: str, setting: Setting) -> Value:
    if isinstance(setting.default, str):
        return next((it for it in setting.choices if it.lower() == text.lower()), text)
    if re.fullmatch(r"[+-]?[0-9]{1,9}", text):
        return int(text)
    if re.fullmatch(r"[+-]?[0-9]{0,9}[.,][0-9]{1,20}", text):
        return float(text.replace(",", "."))
    return {"true": True, "false": False}.get(text.lower(), text.lower())
