"""What a mode gives the How to play page."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.declarations import Tip


@dataclass(frozen=True)
class Guide:
    tips: tuple[Tip, ...]
    draw_legend: Callable[[Ui, Rect], None]
