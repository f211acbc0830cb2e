"""F3: frames a second, entities, each system's time, and the components under the mouse."""

import time
from dataclasses import fields, is_dataclass

from components.core.world import Position
from game.ui import theme
from game.ui.canvas import RIGHT, Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.core.world import World

REFRESH_SECONDS = 0.4
LINE, WIDTH = 15, 300

Line = tuple[str, str, bool]
"""Its left side, its right side, and whether it is a heading."""


class Inspector:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.microseconds: dict[str, float] = {}
        self._mark = 0.0
        self._lines: list[Line] = []
        self._fresh_until = 0.0

    def draw(self, canvas: Canvas, area: Rect, world: World, cell: int | None) -> None:
        if self._ui.time >= self._fresh_until:
            self._lines, self._fresh_until = self._overview(world), self._ui.time + REFRESH_SECONDS
        for column, lines in enumerate((self._lines, describe_cell(world, cell))):
            shown = lines[: int((area.height - 40) // LINE)]
            rect = Rect(area.x + 10 + column * (WIDTH + 8), area.y + 10, WIDTH, len(shown) * LINE + 16)
            canvas.panel(rect, theme.faded(theme.WELL, 0.9), 8)
            for number, (left, right, heading) in enumerate(shown):
                y, paint = rect.y + 15 + number * LINE, theme.ACCENT if heading else theme.TEXT
                used = canvas.text(
                    right, rect.right - 10, y, theme.SMALL, theme.MUTED, align=RIGHT, room=WIDTH * 0.55
                )
                canvas.text(
                    left,
                    rect.x + 10 + 8 * (not heading),
                    y,
                    theme.SMALL,
                    paint,
                    bold=heading,
                    room=WIDTH - 32 - used,
                )
        canvas.flush()

    def system_done(self, name: str) -> None:
        if name:
            taken = (time.perf_counter() - self._mark) * 1e6
            self.microseconds[name] = 0.95 * self.microseconds.get(name, taken) + 0.05 * taken
        self._mark = time.perf_counter()

    def _overview(self, world: World) -> list[Line]:
        rows: dict[str, tuple[tuple[int, object], ...]] = {
            name: world.query(kind) for kind, name in world.rules.components.items()
        }
        others = {entity for found in rows.values() for entity, _ in found if entity > world.geometry.cells}
        lines = [
            (f"{self._ui.fps:.0f} fps", f"frame {world.frame}", True),
            ("Systems, in order", "µs a frame", True),
        ]
        for slot in world.rules.schedule:
            owner = f" ({slot.mod})" if slot.mod in world.rules.versions else ""
            taken = self.microseconds.get(slot.name)
            lines.append(
                (
                    slot.name + owner,
                    "removed" if slot.system is None else "–" if taken is None else f"{taken:.1f}",
                    False,
                )
            )
        lines += [
            ("Entities", f"{world.geometry.cells + len(others):,}", True),
            ("cells", f"{world.geometry.cells:,}", False),
        ]
        return lines + [
            (name, str(len(found)), False)
            for name, found in rows.items()
            if found and found[0][0] != world.board
        ]


def describe_cell(world: World, cell: int | None) -> list[Line]:
    if cell is None:
        return [("Point at a cell", "", True)]
    lines: list[Line] = []
    for entity in (
        world.cell_entity(cell),
        *(entity for entity, place in world.query(Position) if place.cell == cell),
    ):
        for component in world.components(entity):
            lines.append((type(component).__name__, f"entity {entity}", True))
            for name in _shown_fields(component):
                value = getattr(component, name)
                lines.append((name, f"{value:.2f}" if isinstance(value, float) else str(value)[:80], False))
    return lines


def _shown_fields(component: object) -> list[str]:
    """A cell's handle has private fields, and shows its properties instead."""
    assert is_dataclass(component)
    names = [field.name for field in fields(component)]
    if any(name.startswith("_") for name in names):
        return [name for name, it in vars(type(component)).items() if isinstance(it, property)]
    return names
