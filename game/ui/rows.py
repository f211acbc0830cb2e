"""Menu rows built from a setting's declaration."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from components.core.start import Value
from game.engine.seeds import seed_text
from game.ui.art import UNKNOWN_PICTURE, art_for
from game.ui.menu import Choice, Row, Style, in_lines
from systems.core.declarations import MAX_SETTING_TEXT, Setting

MOST_TILES = 4


def setting_row(
    name: str, setting: Setting, value: Value, put: Callable[[Value], object], help: str = ""
) -> Row:
    label = setting.label or name.replace("_", " ").capitalize()
    if isinstance(value, bool):
        return Row(label, change=lambda _: put(not value), on=value, help=help)
    if isinstance(value, str) and setting.choices:
        return choice_row(label, setting.choices, value, put, help)
    if isinstance(value, str):
        return Row(label, value=value, typed=lambda text: put(text[:MAX_SETTING_TEXT]), help=help)
    number, low, high = value, setting.low, setting.high
    step = setting.step or (1 if isinstance(number, int) else 0.1)

    def change(steps: int) -> None:
        moved = round(number + steps * step, 6)
        moved = moved if low is None else max(moved, low)
        if (moved := type(number)(moved if high is None else min(moved, high))) != number:
            put(moved)

    row = Row(label, value=f"{number:g}", change=change, help=help)
    if low is not None and high is not None and 0 < (span := high - low) / step < math.inf:
        row.level = (number - low) / span
        row.slide = lambda level: change(round((low + level * span - number) / step))
    return row


def choice_row(
    label: str, choices: Sequence[str], value: str, put: Callable[[str], object], help: str = ""
) -> Row:
    """Each choice has the picture or icon that is named after the label and itself, if there is one."""
    place = choices.index(value) if value in choices else 0
    icons = [art_for(label, word) for word in choices]
    spare = UNKNOWN_PICTURE if any(icon.startswith("picture_") for icon in icons) else ""
    return Row(
        label,
        value=value.capitalize(),
        change=lambda way: put(choices[(place + way) % len(choices)]),
        choices=[
            Choice(word.capitalize(), partial(put, word), word == value, icon or spare)
            for word, icon in zip(choices, icons, strict=True)
        ],
        help=help,
    )


def with_icon(row: Row) -> Row:
    """A button that names none has the icon of its first word."""
    named = row.icon or art_for(row.label.partition(" ")[0])
    return replace(row, icon=named or ("icon_back" if row.cap == "Esc" else "icon_play"))


def with_tiles(rows: Iterable[Row]) -> list[Row]:
    """Switches that have icons and follow one another become tiles, side by side."""
    result: list[Row] = []
    for are_tiles, group in itertools.groupby(rows, lambda row: row.on is not None and bool(row.icon)):
        run = list(group)
        if are_tiles and len(run) > 1:
            result += in_lines([replace(row, style=Style.TILE) for row in run], MOST_TILES)
        else:
            result += run
    return result


def seed_row(
    typed: str, surprise: str, start: Callable[[], object], choose: Callable[[str, str], object]
) -> Row:
    """`surprise` is the random seed that is used while nothing is typed."""
    help = "Type any text to get the same game again, or press ← → for another."
    return Row(
        "Seed",
        start,
        typed,
        lambda _: choose("", seed_text(None)),
        lambda text: choose(text, surprise),
        surprise,
        icon="icon_new",
        help=help,
    )


class NumberField:
    """A whole number that steps through likely values, or is typed. What is typed is checked by `error`."""

    def __init__(
        self, setting: Setting, value: int, stops: Sequence[int], put: Callable[[int], object]
    ) -> None:
        self._setting, self._stops, self._put = setting, stops, put
        self._text, self._fresh = str(value), True

    @property
    def error(self) -> str:
        low, high = self._setting.low or 0, self._setting.high or 0
        fits = self._text and low <= int(self._text) <= high
        return "" if fits else f"{self._setting.label} must be from {low} to {high}"

    def show(self, value: int) -> None:
        self._text, self._fresh = str(value), True

    def row(self, act: Callable[[], object], help: str) -> Row:
        row = Row(self._setting.label, act, self._text, self._step, self._type, help=self.error or help)
        passed = sum(stop <= int(self._text or 0) for stop in self._stops[1:])
        row.level, row.slide = passed / max(len(self._stops) - 1, 1), self._slide
        return row

    def _slide(self, level: float) -> None:
        if str(stop := self._stops[round(level * (len(self._stops) - 1))]) != self._text:
            self.show(stop)
            self._put(stop)

    def _step(self, way: int) -> None:
        number = int(self._text or 0)
        onward = [stop for stop in self._stops[::way] if (stop - number) * way > 0]
        self.show(onward[0] if onward else self._stops[::way][-1])
        self._put(int(self._text))

    def _type(self, text: str) -> None:
        # The first digit typed replaces the number, as it would if that were selected.
        if self._fresh and len(text) > len(self._text):
            text = text[len(self._text) :]
        if set(text) <= set("0123456789"):
            self._text, self._fresh = text[:3], False
        if not self.error:
            self._put(int(self._text))
