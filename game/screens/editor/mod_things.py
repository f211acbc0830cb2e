"""How an editor shows the things that mods add."""

from collections.abc import Sequence

from components.core.start import Thing
from components.core.world import Look, Position
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.core.world import World

FROM_A_MOD = "From one of this level's mods."
"""Of a thing, whose tool shows the sprite that has its name."""


def draw_within(canvas: Canvas, sprite: str, x: float, y: float, side: float) -> None:
    """A mod's sprite may be taller than it is wide."""
    image = canvas.textures.image(sprite)
    canvas.sprite(sprite, x, y, side * min(image.width / image.height, 1))


def unseen(things: Sequence[Thing], world: World) -> list[Thing]:
    """Those with no Look on their cell."""
    if not things:
        return []
    seen = {place.cell for _, _, place in world.query(Look, Position)}
    return [it for it in things if it.cell not in seen and not world.find(world.cell_entity(it.cell), Look)]


def draw_unseen(canvas: Canvas, kind: str, x: float, y: float, cell_width: float) -> None:
    """For a mod's thing that has no Look: its author must see where it is, though players do not."""
    side = max(cell_width * 0.7, 14)
    canvas.panel(Rect.around(x, y, side, side), theme.faded(theme.WELL, 0.6), side / 2)
    draw_within(canvas, kind, x, y, side * 0.75)
