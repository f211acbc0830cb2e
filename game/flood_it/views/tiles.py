"""Draws a board's tiles as sprites. They are kept in a picture, so a frame redraws only those that change."""

import arcade
import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Ints
from components.core.events import Burst, Notice, Refused
from components.flood_it.painting import Absorbed, Tiles
from game.engine.run import Run
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import TileLook, tile_texture
from game.modding.display import looks
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.particles import Particles
from game.ui.pools import SpritePool
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.flood_it.floods import GameFlood
from systems.flood_it.judging import is_flooded

COLOURS = 10
WAVE_SECONDS, CREST_SECONDS = 0.38, 0.07
LARGEST_TILE = 96
SPARKLES = 5
PITCHES = (0.749, 0.841, 0.891, 1.0, 1.189, 1.335, 1.498, 1.682, 1.782, 2.0)


class TilesView:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.rect = Rect(0, 0, 1, 1)
        self.particles = Particles()
        self._pool = SpritePool()
        self._picture: Framebuffer | None = None
        self._art: dict[int, arcade.Texture] = {}
        self._made_for: object = None
        self._drawn: Ints = np.zeros(0, np.intp)  # each tile's look and colour, as one number
        self._settled: Ints = self._drawn  # the same, without crests or highlights
        self._due = np.zeros(0)
        self._preview: tuple[object, list[int]] = (None, [])

    def cell_under(self, run: Run, x: float, y: float) -> int | None:
        geometry, rect = run.world.geometry, self.rect
        if not rect.contains(x, y):
            return None
        column, row = (x - rect.x) / rect.width * geometry.width, (y - rect.y) / rect.height * geometry.height
        return geometry.cell(min(int(column), geometry.width - 1), min(int(row), geometry.height - 1))

    def would_absorb(self, run: Run, colour: int) -> list[int]:
        colours = run.world.single(Tiles).colours
        if (key := (colour, colours.tobytes())) != self._preview[0]:
            self._preview = key, GameFlood(colours, run.world.geometry).flood(colour)
        return self._preview[1]

    def react(self, run: Run, events: list[object]) -> None:
        ui, geometry = self._ui, run.world.geometry
        ui.audio.play_events(run.rules, events)
        for event in events:
            match event:
                case Absorbed(colour, cells):
                    ui.audio.play("flood", PITCHES[colour])
                    reach = np.hypot(geometry.xs, geometry.ys)
                    if not ui.still:
                        self._due = (
                            ui.time
                            + reach / max(reach[run.world.single(Tiles).region].max(), 8) * WAVE_SECONDS
                        )
                    for cell in cells[:: max(len(cells) // SPARKLES, 1)]:
                        self.burst(run, "spray", cell)
                case Burst(cell, kind):
                    self.burst(run, kind, cell)
                case Notice(text, urgent):
                    ui.toasts.add(str(text), urgent)
                case Refused(_, reason):
                    ui.toasts.add(str(reason))
        if is_flooded(run.world):
            self.burst(run, "confetti", geometry.centre)

    def burst(self, run: Run, kind: str, cell: int) -> None:
        if not self._ui.still:
            self.particles.burst(kind, self._centre_of(run, cell), self._ui.time)

    def draw(self, canvas: Canvas, area: Rect, run: Run, lit: int | None = None) -> None:
        geometry, scale, room = run.world.geometry, canvas.scale, area.inset(26)
        pixels = max(
            int(min(room.width / geometry.width, room.height / geometry.height, LARGEST_TILE) * scale), 1
        )
        size = (pixels * geometry.width, pixels * geometry.height)
        left, top = round(room.centre_x * scale - size[0] / 2), round(room.centre_y * scale - size[1] / 2)
        self.rect = Rect(left / scale, top / scale, size[0] / scale, size[1] / scale)
        picture = self._repainted(canvas, run, pixels, size, lit)
        canvas.fill(area, theme.WELL)
        canvas.gpu.copy(picture, canvas.box_of(self.rect))
        tile, colour = pixels / scale, TILE_COLOURS[self._ui.palette][int(self._settled[0]) % COLOURS]
        x, y = self._centre_of(run, 0)
        canvas.sprite(
            "origin", x, y, max(tile * 0.72, 14), theme.ink_on(colour) if tile >= 14 else theme.WHITE
        )
        for _, cell, look in looks(run.world):
            canvas.sprite(
                look.sprite,
                *self._centre_of(run, cell),
                tile * look.size * (1 if look.flat else 0.8),
                look.tint,
            )
        self.particles.draw(canvas, self._ui.time, lambda point: point)
        canvas.flush("tiles")

    def _centre_of(self, run: Run, cell: int) -> tuple[float, float]:
        (x, y), tile = run.world.geometry.xy(cell), self.rect.width / run.world.geometry.width
        return self.rect.x + (x + 0.5) * tile, self.rect.y + (y + 0.5) * tile

    def _wanted(self, run: Run, lit: int | None) -> Ints:
        """The board is already in its new state; the wave only decides when each tile shows it."""
        tiles, now = run.world.single(Tiles), self._ui.time
        final = tiles.colours % COLOURS + tiles.region * (COLOURS * TileLook.FLOODED)
        if len(self._due) != len(final) or len(self._settled) != len(final):
            self._due, self._settled = np.zeros(len(final)) - 1, final
        self._settled = np.where(now < self._due, self._settled, final)
        wanted = self._settled + COLOURS * (
            tiles.region & (self._due <= now) & (now < self._due + CREST_SECONDS)
        )
        if lit is not None and lit != tiles.colours[0]:
            wanted[self.would_absorb(run, lit)] = COLOURS * TileLook.LIT + lit
        return np.asarray(wanted)

    def _repainted(
        self, canvas: Canvas, run: Run, pixels: int, size: tuple[int, int], lit: int | None
    ) -> Framebuffer:
        palette, wanted = self._ui.palette, self._wanted(run, lit)
        if self._picture is None or self._made_for != (size, pixels, palette):
            self._picture = canvas.gpu.new_picture(size)
            self._made_for, self._art, self._drawn = (size, pixels, palette), {}, np.full(len(wanted), -1)
        changed = np.flatnonzero(wanted != self._drawn)
        if changed.size:
            for code in set(wanted[changed].tolist()) - set(self._art):
                look, number = divmod(code, COLOURS)
                self._art[code] = tile_texture(
                    canvas.textures, TileLook(look), number, TILE_COLOURS[palette][number], pixels
                )
            geometry = run.world.geometry
            xs, ys = (geometry.xs[changed] + 0.5) * pixels, size[1] - (geometry.ys[changed] + 0.5) * pixels
            places = zip(wanted[changed].tolist(), xs.tolist(), ys.tolist(), strict=True)
            with canvas.gpu.painting(self._picture):
                self._pool.draw(
                    [(self._art[code], x, y, pixels, pixels, theme.WHITE, 0) for code, x, y in places]
                )
            self._drawn = wanted
        return self._picture
