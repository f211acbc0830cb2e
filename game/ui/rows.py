"""Menu rows built from a setting's declaration."""

from collections.abc import Callable, Sequence

from components.core.start import Value
from game.engine.seeds import seed_text
from game.ui.menu import Row
from systems.core.declarations import MAX_SETTING_TEXT, Setting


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

    def change(way: int) -> None:
        moved = round(number + way * step, 6)
        moved = moved if low is None else max(moved, low)
        put(type(number)(moved if high is None else min(moved, high)))

    level = None if low is None or high is None or low == high else (number - low) / (high - low)
    return Row(label, value=f"{number:g}", change=change, level=level, help=help)


def choice_row(
    label: str, choices: Sequence[str], value: str, put: Callable[[str], object], help: str = ""
) -> Row:
    place = choices.index(value) if value in choices else 0
    return Row(
        label,
        value=value.capitalize(),
        change=lambda way: put(choices[(place + way) % len(choices)]),
        help=help,
    )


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
        return Row(self._setting.label, act, self._text, self._step, self._type, help=self.error or help)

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
