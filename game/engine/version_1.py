"""What a mode that release 1 had must know, so that the files and codes of version 1 open for ever."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from components.core.start import Value


@dataclass(frozen=True)
class Version1:
    mode: str
    code_digit: int
    code_fields: tuple[tuple[str, Sequence[Value]], ...]
    """Each digit of a short code: an option, and its values in an order that must never change."""
    level: Callable[[dict[str, Any]], dict[str, Any]]
    """From the start in a run file of version 1, the fields of version 2 that depend on the mode."""
    code_attempts: int = 1
