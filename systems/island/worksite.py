"""What a hand tool would do where its holder stands."""

from collections.abc import Callable

from components.core.world import Position
from components.island.ground import Ground
from components.island.hand_tools import TOOL_REACH, Aim, Bedrock, Change, Tool, Worksite
from components.island.water_rise import Tide
from systems.core.blame import call
from systems.core.geometry import Geometry
from systems.core.rulebook import Rulebook
from systems.core.world import World


def tool_change(world: World, player: int) -> Change | None:
    """None if they hold no tool, or it would do nothing here."""
    tool, aim = world.find(player, Tool), world.find(player, Aim)
    if not tool or not aim:
        return None
    ground, here = world.single(Ground), world.get(player, Position).cell
    ahead = cells_ahead(world.geometry, here, aim.direction)
    site = Worksite(ground.heights, ground.flooded, world.single(Tide).level, here, ahead)
    change = change_at(world.rules, tool.kind, site)
    if not change or not world.query(Bedrock):
        return change
    soft = [at for at, cell in enumerate(change.cells) if not world.has(world.cell_entity(cell), Bedrock)]
    return Change([change.cells[at] for at in soft], [change.heights[at] for at in soft]) if soft else None


def change_at(rules: Rulebook, kind: str, site: Worksite) -> Change | None:
    if kind not in rules.tools:
        return None
    mod, effect = rules.tools[kind]
    return call(rules, mod, _checked_change, effect, site)


def _checked_change(effect: Callable[[Worksite], Change | None], site: Worksite) -> Change | None:
    """A fault in what a mod's tool answers is found here, where it is laid at that mod's door."""
    change = effect(site)
    if not change or not len(change.cells):
        return None
    cells, heights = [int(cell) for cell in change.cells], [max(int(height), 0) for height in change.heights]
    if len(cells) != len(heights) or not 0 <= min(cells) <= max(cells) < len(site.heights):
        raise ValueError(f"a tool's change needs cells of the board, and a height for each; not {change}")
    return Change(cells, heights)


def cells_ahead(geometry: Geometry, cell: int, direction: str) -> list[int]:
    line: list[int] = []
    while len(line) < TOOL_REACH and (onward := geometry.step(cell, direction)) != cell:
        line.append(cell := onward)
    return line
