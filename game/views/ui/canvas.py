"""What screens draw on. It batches each layer into three calls: panels, then sprites, then text."""

import string
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import arcade
import numpy as np
from arcade.gl import BufferDescription, Framebuffer, Geometry, Program, Texture2D
from pyglet import gl
from pyglet.math import Mat4

import resources
from components.arrays import Bytes, Floats
from game.views.ui import theme
from game.views.ui.pools import LabelPool, SpritePool, SpriteState, Words, load_fonts, width_of
from game.views.ui.rect import Rect
from game.views.ui.textures import Textures
from game.views.ui.theme import Paint

PANEL_FLOATS = 11
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "basic render")
KEPT_FRAMES = 4
MAX_LETTERS = 400
CAP_HEIGHT = 0.69
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


Box = tuple[int, int, int, int]
"""As OpenGL has a rectangle: in whole pixels from the bottom-left corner."""


class Hotspot(NamedTuple):
    rect: Rect
    click: Callable[[], object] | None
    hover: Callable[[], object] | None


class _Kept(NamedTuple):
    picture: Framebuffer
    box: Box
    frame: int
    hotspots: list[Hotspot]


class Canvas:
    """Lengths are in interface units from the top-left corner; `scale` turns them into pixels."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        load_fonts()
        self.ctx = ctx
        self.textures = Textures()
        self.patterns: dict[str, Texture2D] = {}
        """Textures for shaders that are made once and shared."""
        self.scale, self.pixels = 1.0, (1, 1)
        self.rect = Rect(0, 0, 1, 1)
        self.hotspots: list[Hotspot] = []
        self._corners = BufferDescription(
            ctx.buffer(data=array("f", [-1, -1, 1, -1, -1, 1, 1, 1])), "2f", ["corner"]
        )
        self._cover: Geometry = ctx.geometry([self._corners], mode=ctx.TRIANGLE_STRIP)
        self._programs: dict[tuple[object, ...], Program] = {}
        self._kept: dict[str, _Kept] = {}
        self._frame = 0
        self.software = any(name in ctx.info.RENDERER.lower() for name in SOFTWARE_RENDERERS)
        self._instances = ctx.buffer(reserve=4 * PANEL_FLOATS)
        each = BufferDescription(self._instances, "4f 4f 3f", ["rect", "colour", "edge"], instanced=True)
        self._panel_geometry = ctx.geometry([self._corners, each], mode=ctx.TRIANGLE_STRIP)
        self._panels: list[float] = []
        self._sprites: list[SpriteState] = []
        self._words: list[tuple[Words, int, int, Paint]] = []
        self._pools: dict[str, tuple[SpritePool, LabelPool]] = {}

    def begin(self, pixels: tuple[int, int], wanted_scale: float) -> None:
        width, height = self.pixels = max(pixels[0], 1), max(pixels[1], 1)
        natural = max(min(width / 1280, height / 720), 1.0)
        self.scale = min(natural * wanted_scale, width / theme.SMALLEST[0], height / theme.SMALLEST[1])
        self.rect = Rect(0, 0, width / self.scale, height / self.scale)
        self.hotspots, self._panels, self._sprites, self._words = [], [], [], []
        self.ctx.screen.use()
        self.ctx.screen.scissor = None
        self.aim(*self.pixels)
        self._frame += 1

    def aim(self, width: int, height: int) -> None:
        """Make a unit of arcade's one pixel of whatever is being drawn on."""
        self.ctx.active_framebuffer.viewport = (0, 0, width, height)
        self.ctx.projection_matrix = Mat4.orthogonal_projection(0, width, 0, height, -100, 100)

    def program(self, vertex: str, fragment: str, **defines: int) -> Program:
        if (key := (vertex, fragment, *defines.values())) not in self._programs:
            self._programs[key] = self.ctx.program(
                vertex_shader=(resources.SHADERS / f"{vertex}.vert").read_text("utf-8"),
                fragment_shader=(resources.SHADERS / f"{fragment}.frag").read_text("utf-8"),
                defines={name: str(int(value)) for name, value in defines.items()},
            )
        return self._programs[key]

    def box_of(self, rect: Rect) -> Box:
        left, top, right, bottom = (
            round(side * self.scale) for side in (rect.x, rect.y, rect.right, rect.bottom)
        )
        return left, self.pixels[1] - bottom, max(right - left, 0), max(bottom - top, 0)

    def fill(self, rect: Rect, paint: Paint) -> None:
        """At once. arcade's own clearing also wipes the unused depth buffer, which costs a millisecond."""
        with self.clipped(rect):
            gl.glClearColor(paint[0] / 255, paint[1] / 255, paint[2] / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def shade(self, box: Box, program: Program) -> None:
        """Cover some pixels with an opaque shader, at once."""
        target = self.ctx.active_framebuffer
        whole, target.viewport = target.viewport, box
        self.ctx.enable_only()
        self._cover.render(program)
        target.viewport = whole

    def picture(self, rect: Rect, texture: Texture2D, part: tuple[float, ...] = (0, 0, 1, 1)) -> None:
        """At once, stretched to fit."""
        program = self.program("cover", "copy")
        program["area"] = part
        texture.use(0)
        self.shade(self.box_of(rect), program)

    def copy(self, rect: Rect, drawn: Framebuffer, corner: tuple[int, int] = (0, 0)) -> None:
        """At once, pixel for pixel, from `corner` of something drawn earlier."""
        (width, height), box = drawn.size, self.box_of(rect)
        part = (corner[0] / width, 1 - corner[1] / height, box[2] / width, -box[3] / height)
        self.picture(rect, drawn.color_attachments[0], part)

    def upload(self, pixels: Bytes, into: Texture2D | None = None, *, smooth: bool = True) -> Texture2D:
        ctx, (rows, columns, channels) = self.ctx, pixels.shape
        if into is None or into.size != (columns, rows):
            blend, edge = ctx.LINEAR if smooth else ctx.NEAREST, ctx.CLAMP_TO_EDGE
            into = ctx.texture(
                (columns, rows), components=channels, filter=(blend, blend), wrap_x=edge, wrap_y=edge
            )
        into.write(pixels.tobytes())
        return into

    def framebuffer(self, size: tuple[int, int]) -> Framebuffer:
        return self.ctx.framebuffer(
            color_attachments=[self.ctx.texture(size, filter=(self.ctx.NEAREST,) * 2)]
        )

    def slowly(self, layer: str, rect: Rect, draw: Callable[[], object]) -> None:
        """Draw a rectangle that holds no motion only every few frames, and show its picture in between."""
        box, kept = self.box_of(rect), self._kept.get(layer)
        recent = kept if kept and kept.box == box and self._frame <= kept.frame + KEPT_FRAMES else None
        if recent:
            self.copy(rect, recent.picture)  # first: reading a picture just drawn would wait for the renderer
        if recent and self._frame < recent.frame + KEPT_FRAMES:
            self.hotspots += recent.hotspots
            return
        picture, first = (
            kept.picture if kept and kept.box == box else self.framebuffer(box[2:]),
            len(self.hotspots),
        )
        draw()
        with picture.activate():
            picture.viewport = (-box[0], -box[1], *self.pixels)
            self.fill(self.rect, theme.BACKGROUND)
            self.flush(layer)
        self._kept[layer] = _Kept(picture, box, self._frame, self.hotspots[first:])
        if not recent:
            self.copy(rect, picture)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self.ctx.active_framebuffer.scissor = self.box_of(rect)
        yield
        self.ctx.active_framebuffer.scissor = None

    def panel(
        self, rect: Rect, paint: Paint, radius: float = theme.RADIUS, border: float = 0, blur: float = 0
    ) -> None:
        scale = self.scale
        radius = min(radius, rect.width / 2, rect.height / 2)
        self._panels += (rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale)
        self._panels += (*paint, 255)[:4]
        self._panels += (radius * scale, border * scale, max(blur * scale, 1.0))

    def dots(self, xs: Floats, ys: Floats, size: float, paint: Paint) -> None:
        """Many small round panels, by their centres."""
        rows = np.empty((len(xs), PANEL_FLOATS))
        rows[:] = (
            0,
            0,
            size * self.scale,
            size * self.scale,
            *(*paint, 255)[:4],
            size * self.scale / 2,
            0,
            1,
        )
        rows[:, 0], rows[:, 1] = (xs - size / 2) * self.scale, (ys - size / 2) * self.scale
        self._panels += rows.ravel().tolist()

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        tint: Paint = theme.WHITE,
        angle: float = 0,
        stretch: float = 1,
    ) -> None:
        """By its centre. `stretch` scales the width alone, and mirrors it if negative."""
        pixels = width * self.scale
        texture = self.textures.get(name, pixels)
        height = pixels * texture.height / texture.width
        self._sprites.append(
            (texture, x * self.scale, self.pixels[1] - y * self.scale, pixels * stretch, height, tint, angle)
        )

    def measure(self, text: str, size: int = theme.BODY, bold: bool = False) -> float:
        return width_of(self._words_of(text, size, bold)) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int = theme.BODY,
        paint: Paint = theme.TEXT,
        *,
        bold: bool = False,
        align: float = LEFT,
        room: float = 0,
    ) -> float:
        """One line, centred on `y`, and cut short if it needs more than `room`. Returns its width."""
        if room and (wide := self.measure(text, size, bold)) > room:
            text = text[: int(min(len(text), MAX_LETTERS) * room / wide)]
            while text and self.measure(f"{text}…", size, bold) > room:
                text = text[:-1]
            text = f"{text.rstrip()}…"
        words = self._words_of(text, size, bold)
        width = width_of(words)
        if text:
            baseline = self.pixels[1] - y * self.scale - words.pixels * CAP_HEIGHT / 2
            self._words.append((words, round(x * self.scale - width * align), round(baseline), paint))
        return width / self.scale

    def warm_up(self) -> None:
        """Load the usual letters and sprites now, since loading one in the middle of a frame stalls it."""
        for size, bold in (
            (theme.SMALL, False),
            (theme.SMALL, True),
            (theme.BODY, False),
            (theme.BODY, True),
        ):
            self.measure(string.ascii_letters + string.digits + string.punctuation + "…", size, bold)
        for size in (theme.HEADING, theme.FIGURE, theme.HUGE):
            self.measure(string.digits + ":", size, bold=True)
        for name, width in theme.USUAL_SPRITES.items():
            for pixels in (width / 2, width):
                self.ctx.default_atlas.add(self.textures.get(name, pixels * self.scale))

    def wrap(self, text: str, room: float, size: int = theme.BODY, bold: bool = False) -> list[str]:
        lines: list[str] = []
        for paragraph in text[:2000].split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.measure(f"{line} {word}", size, bold) > room:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}".lstrip()
                while len(line) > 1 and (wide := self.measure(line, size, bold)) > room:
                    cut = max(int(min(len(line), MAX_LETTERS) * room / wide) - 2, 1)
                    lines.append(line[:cut])
                    line = line[cut:]
            lines.append(line)
        return lines

    def hotspot(
        self, rect: Rect, click: Callable[[], object] | None, hover: Callable[[], object] | None = None
    ) -> None:
        self.hotspots.append(Hotspot(rect, click, hover))

    def flush(self, layer: str) -> None:
        """Draw all asked for since the last layer. The name picks the sprites and labels to reuse."""
        if self._panels:
            program = self.program("panel", "panel")
            program["screen"] = self.pixels
            data = array("f", self._panels)
            self._instances.orphan(size=4 * len(data))
            self._instances.write(data)
            self.ctx.enable(self.ctx.BLEND)
            self.ctx.blend_func = self.ctx.BLEND_DEFAULT
            self._panel_geometry.render(program, instances=len(data) // PANEL_FLOATS)
        if self._sprites or self._words:
            if layer not in self._pools:
                self._pools[layer] = SpritePool(), LabelPool()
            sprites, labels = self._pools[layer]
            sprites.draw(self._sprites)
            labels.draw(self._words)
        self._panels, self._sprites, self._words = [], [], []

    def _words_of(self, text: str, size: int, bold: bool) -> Words:
        if not text.isprintable():
            text = "".join(letter if letter.isprintable() else " " for letter in text[:MAX_LETTERS])
        return Words(text[:MAX_LETTERS], max(round(size * self.scale), 1), bold)
