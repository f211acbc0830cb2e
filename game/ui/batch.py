"""What is waiting to be drawn: panels, then sprites, then text. All is in pixels from the top-left corner."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from game.ui.gpu import Gpu
from game.ui.lettering import Lettering, Line, width_of
from game.ui.panels import Panels
from game.ui.quads import Quads
from game.ui.rect import Rect

Item = TypeVar("Item", bound=Hashable)


@dataclass
class Batch:
    panels: Panels = field(default_factory=Panels)
    sprites: Quads = field(default_factory=Quads)
    lines: list[Line] = field(default_factory=list)

    def draw(self, gpu: Gpu, lettering: Lettering, within: Rect | None = None) -> None:
        """What lies outside `within` may be left out."""
        self.panels.draw(gpu)
        self.sprites.draw(gpu)
        lettering.draw([it for it in self.lines if not within or _around_line(it).overlaps(within)])

    def change_from(self, old: "Batch") -> Rect | None:
        """Whole pixels that hold all that would look different."""
        if self == old:
            return None
        areas = [
            *(_around_panel(*row) for _, row in _changed(self.panels.rows(), old.panels.rows())),
            *(_around_sprite(*row) for _, row in _changed(self.sprites.rows(), old.sprites.rows())),
            *map(_around_line, _changed(self.lines, old.lines)),
        ]
        if not areas:
            return None
        left, top = math.floor(min(it.x for it in areas)), math.floor(min(it.y for it in areas))
        right, bottom = math.ceil(max(it.right for it in areas)), math.ceil(max(it.bottom for it in areas))
        return Rect(left, top, right - left, bottom - top)


def _changed(new: Iterable[Item], old: Iterable[Item]) -> set[Item]:
    """Those that came or went; or all, if those that stayed are in another order."""
    new, old = list(new), list(old)
    changed = set(new) ^ set(old)
    in_order = [it for it in new if it not in changed] == [it for it in old if it not in changed]
    return changed if in_order else {*new, *old}


def _around_panel(x: float, y: float, width: float, height: float, *style: float) -> Rect:
    blur = style[-1]
    return Rect(min(x, x + width), min(y, y + height), abs(width), abs(height)).inset(-blur)


def _around_sprite(x: float, y: float, width: float, height: float, *_: float) -> Rect:
    return Rect(x, y, 0, 0).inset(-math.hypot(width, height) / 2)


def _around_line(line: Line) -> Rect:
    em = line.words.pixels
    return Rect(line.x - em, line.y - 1.5 * em, width_of(line.words) + 2 * em, 2 * em)
