"""An island as a picture, for `floodline map --png`."""

import numpy as np
from PIL import Image

from components.core.world import Look, Position
from game.engine.run import Run
from game.island.bridges import bridges_of
from game.island.crew import figure_of
from game.island.scenery.ground_colours import flat_colours
from game.island.scenery.layout import cells_at, centre_of, row_height
from game.island.scenery.palettes import PALETTES
from game.island.scenery.terrain import Terrain
from game.modding.assets import sprite_file
from systems.island.movement import player_cells
from systems.island.rescue import helicopter_cell
from systems.island.winches import SPAN

WIDTH = 1040
MARGIN = 2  # cells


def chart(run: Run) -> Image.Image:
    geometry = run.world.geometry
    wide, tall = (np.arange(-MARGIN - 1, side + MARGIN + 1) for side in (geometry.width, geometry.height))
    colours = flat_colours(Terrain.of(run).patch(wide, tall[:, None]), PALETTES["standard"])
    across, down = geometry.width + 2 * MARGIN, geometry.height + 2 * MARGIN
    zoom = max(WIDTH // across, 2)
    xs = (np.arange(across * zoom) + 0.5) / zoom - MARGIN
    ys = (np.arange(int(down * zoom * row_height(geometry))) + 0.5) / zoom - MARGIN * row_height(geometry)
    columns, rows = cells_at(geometry, *np.meshgrid(xs, ys))
    image = Image.fromarray(colours[rows + MARGIN + 1, columns + MARGIN + 1]).convert("RGBA")
    figure = max(2 * zoom, 36)
    for sprite, cell, size in _figures(run):
        x, y = centre_of(geometry, cell)
        with Image.open(sprite_file(sprite)) as file:
            art = file.resize((figure * size, figure * size), Image.Resampling.LANCZOS)
        left, top = (x + MARGIN) * zoom, (y + MARGIN * row_height(geometry)) * zoom
        image.paste(art, (round(left - art.width / 2), round(top - art.height * 0.6)), art)
    return image.convert("RGB")


def _figures(run: Run) -> list[tuple[str, int, int]]:
    things = [(look.sprite, place.cell, 1) for _, look, place in run.world.query(Look, Position)]
    return [
        ("helicopter_wreck", helicopter_cell(run.world), 2),
        *((SPAN, bridge.middle, 1) for bridge in bridges_of(run.world)),
        *(("orb" if sprite in run.rules.sprites else sprite, cell, size) for sprite, cell, size in things),
        *((figure_of(run.world, index), cell, 1) for index, cell in enumerate(player_cells(run.world))),
    ]
