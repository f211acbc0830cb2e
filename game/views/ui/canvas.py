"""What screens draw on. It batches each layer into three calls: panels, then sprites, then text."""

from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription, Geometry, Program, Texture2D
from pyglet.math import Mat4

import resources
from game.views.ui import theme
from game.views.ui.pools import LabelPool, SpritePool, SpriteState, Words, load_fonts, width_of
from game.views.ui.rect import Rect
from game.views.ui.textures import Textures
from game.views.ui.theme import Paint

PANEL_FLOATS = 11
MAX_LETTERS = 400
CAP_HEIGHT = 0.69
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Hotspot(NamedTuple):
    rect: Rect
    click: Callable[[], object] | None
    hover: Callable[[], object] | None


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
        self.cover: Geometry = ctx.geometry([self._corners], mode=ctx.TRIANGLE_STRIP)
        self._programs: dict[tuple[str, str, bool], Program] = {}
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
        self.ctx.scissor = None
        self.aim(*self.pixels)
        self.ctx.screen.clear(color=(*theme.BACKGROUND, 255))

    def aim(self, width: int, height: int) -> None:
        """Make a unit of arcade's one pixel of whatever is being drawn on."""
        self.ctx.active_framebuffer.viewport = (0, 0, width, height)
        self.ctx.projection_matrix = Mat4.orthogonal_projection(0, width, 0, height, -100, 100)

    def program(self, vertex: str, fragment: str, hexagons: bool = False) -> Program:
        if (key := (vertex, fragment, hexagons)) not in self._programs:
            self._programs[key] = self.ctx.program(
                vertex_shader=(resources.SHADERS / f"{vertex}.vert").read_text("utf-8"),
                fragment_shader=(resources.SHADERS / f"{fragment}.frag").read_text("utf-8"),
                defines={"HEX": str(int(hexagons))},
            )
        return self._programs[key]

    def box_of(self, rect: Rect) -> tuple[int, int, int, int]:
        """As OpenGL has it: whole pixels from the bottom-left corner."""
        left, top, right, bottom = (
            round(side * self.scale) for side in (rect.x, rect.y, rect.right, rect.bottom)
        )
        return left, self.pixels[1] - bottom, max(right - left, 0), max(bottom - top, 0)

    def shade(self, rect: Rect, program: Program, area: tuple[float, float, float, float]) -> None:
        """Cover a rectangle with a shader, at once."""
        program["area"] = area
        self.ctx.enable_only()
        self.ctx.active_framebuffer.viewport = self.box_of(rect)
        self.cover.render(program)
        self.ctx.active_framebuffer.viewport = (0, 0, *self.pixels)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self.ctx.scissor = self.box_of(rect)
        yield
        self.ctx.scissor = None

    def panel(
        self, rect: Rect, paint: Paint, radius: float = theme.RADIUS, border: float = 0, blur: float = 0
    ) -> None:
        scale = self.scale
        radius = min(radius, rect.width / 2, rect.height / 2)
        self._panels += (rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale)
        self._panels += (*paint, 255)[:4]
        self._panels += (radius * scale, border * scale, max(blur * scale, 1.0))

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
