"""The errors that a player, a script or a mod can cause."""

from collections.abc import Collection

LONGEST_SHOWN = 60


class InputError(ValueError):
    """A bad option, file or code. The message is one line that names the cause."""


class ModError(InputError):
    """A mod failed. The message names the mod and, where there is one, the file and line."""

    def __init__(self, mod: str, problem: str, where: str = "", details: str = "") -> None:
        super().__init__(mod, problem, where, details)
        self.mod, self.problem, self.where, self.details = mod, problem, where, details

    def __str__(self) -> str:
        return f"mod '{self.mod}'{f' ({self.where})' if self.where else ''}: {self.problem}"


def check_range(name: str, value: int, low: int, high: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value <= high:
        raise InputError(f"{name} must be a whole number from {low} to {high}, not {_shown(value)}")
    return int(value)


def check_choice(name: str, value: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}; not {_shown(value)}")
    return value


def _shown(value: object) -> str:
    return text if len(text := repr(value)) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"
