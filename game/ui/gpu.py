"""The game's own use of OpenGL: shaders, textures, and pictures kept between frames. All is in pixels."""

import re
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import arcade
from arcade.gl import BufferDescription, Framebuffer, Geometry, Program, Texture2D
from pyglet import gl
from pyglet.math import Mat4

import resources
from components.core.arrays import Bytes
from game.ui.theme import Paint
from game.ui.uniforms import given

PANEL_FLOATS, QUAD_FLOATS = 11, 13
SQUARE = ((-1, -1), (1, -1), (-1, 1), (1, 1))
PANEL_PARTS = {
    "whole": [(x, y, 0) for x, y in SQUARE],
    "rim": [(*SQUARE[corner], inner) for corner in (0, 1, 3, 2, 0) for inner in (0, 1)],
    "middle": [(x, y, 1) for x, y in SQUARE],
}
"""Strips of triangles, as panel.vert takes their corners."""
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "basic render")

Box = tuple[int, int, int, int]
"""As OpenGL has a rectangle: in whole pixels from the bottom-left corner."""


class Gpu:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self.ctx = ctx
        self.software = any(name in ctx.info.RENDERER.lower() for name in SOFTWARE_RENDERERS)
        self.patterns: dict[str, Texture2D] = {}
        """Textures for shaders that are made once and shared."""
        self._programs: dict[tuple[object, ...], Program] = {}
        self._cover = ctx.geometry([self._corners(SQUARE)], mode=ctx.TRIANGLE_STRIP)
        self._instances = ctx.buffer(reserve=4 * PANEL_FLOATS * QUAD_FLOATS, usage="stream")
        self._quads = self._instanced(SQUARE, "4f 4f 4f 1f", "rect", "region", "colour", "angle")
        self._panels = {
            part: self._instanced(corners, "4f 4f 3f", "rect", "colour", "edge")
            for part, corners in PANEL_PARTS.items()
        }
        self._window = self._looking_at = (0, 0, 1, 1)

    @property
    def height(self) -> int:
        return self._window[3]

    def begin(self, width: int, height: int) -> None:
        self.ctx.screen.use()
        self.ctx.screen.scissor = None
        self.ctx.screen.viewport = self._window = (0, 0, width, height)
        self._look_at(self._window)

    def program(self, vertex: str, fragment: str, **defines: int) -> Program:
        if (key := (vertex, fragment, *defines.values())) not in self._programs:
            self._programs[key] = self.ctx.program(
                vertex_shader=_source_of(f"{vertex}.vert"),
                fragment_shader=_source_of(f"{fragment}.frag"),
                defines={name: str(int(value)) for name, value in defines.items()},
            )
        return self._programs[key]

    def upload(
        self, pixels: Bytes, into: Texture2D | None = None, *, smooth: bool = True, tiling: bool = False
    ) -> Texture2D:
        rows, columns, channels = pixels.shape
        if into is None or into.size != (columns, rows):
            into = self.new_texture((columns, rows), channels, smooth=smooth, tiling=tiling)
        into.write(pixels.tobytes())
        return into

    def new_texture(
        self,
        size: tuple[int, int],
        channels: int,
        *,
        smooth: bool = True,
        tiling: bool = False,
        kind: str = "f1",
    ) -> Texture2D:
        ctx = self.ctx
        blend, edge = ctx.LINEAR if smooth else ctx.NEAREST, ctx.REPEAT if tiling else ctx.CLAMP_TO_EDGE
        return ctx.texture(
            size, components=channels, dtype=kind, filter=(blend, blend), wrap_x=edge, wrap_y=edge
        )

    def new_picture(self, size: tuple[int, int]) -> Framebuffer:
        """Pictures are laid out as a software renderer's window is: blue first, and top row first.

        Copying one to the window is then a plain copy of memory, ten times as fast as any other.
        """
        return self.ctx.framebuffer(color_attachments=[_blue_first(self.ctx.texture(size))])

    def new_sheet(self, size: tuple[int, int], channels: int) -> Texture2D:
        """For `draw_quads`: colours that are smoothed, or one channel that is white drawn pixel for pixel."""
        if channels == 4:
            return _blue_first(self.new_texture(size, 4, smooth=True))  # which is smoothed a third faster
        texture = self.new_texture(size, 1, smooth=False)
        texture.swizzle = "RRRR"
        return texture

    @contextmanager
    def painting(self, picture: Framebuffer, left: int = 0, bottom: int = 0) -> Iterator[None]:
        """Draw on a picture as if it lay on the window, with its corner here."""
        try:
            with picture.activate():
                self._look_at((left, bottom + picture.height, picture.width, -picture.height))
                yield
        finally:
            self._look_at(self._window)

    def copy(self, picture: Framebuffer, box: Box, corner: tuple[int, int] = (0, 0)) -> None:
        """To the window, pixel for pixel. `corner` is from the picture's top left."""
        (x, y, width, height), (left, top) = box, corner
        _blit(picture, (left, top + height, left + width, top), (x, y, x + width, y + height))

    def copy_shifted(self, picture: Framebuffer, onto: Framebuffer, across: int, down: int) -> None:
        width, height = picture.size
        with onto.activate():
            kept = (max(across, 0), max(down, 0), width + min(across, 0), height + min(down, 0))
            _blit(picture, kept, (kept[0] - across, kept[1] - down, kept[2] - across, kept[3] - down))

    def stretch(self, texture: Texture2D, box: Box) -> None:
        program = self.program("cover", "copy")
        program["area"] = (0, 0, 1, 1)
        texture.use(0)
        self.shade(box, program)

    def shade(self, box: Box, program: Program) -> None:
        """Cover some pixels with an opaque shader."""
        target = self.ctx.active_framebuffer
        whole, target.viewport = target.viewport, box
        self.ctx.enable_only()
        self._cover.render(program)
        target.viewport = whole

    def hurry(self) -> None:
        """Has a software renderer start on what it has, while the rest of the frame is laid out."""
        if self.software:
            self.ctx.flush()

    def fill(self, box: Box | None, paint: Paint) -> None:
        with self.clipped(box):
            gl.glClearColor(paint[0] / 255, paint[1] / 255, paint[2] / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    @contextmanager
    def clipped(self, box: Box | None) -> Iterator[None]:
        self.ctx.active_framebuffer.scissor = box
        yield
        self.ctx.active_framebuffer.scissor = None

    def draw_panels(self, part: str, rows: bytearray) -> None:
        program = self.program("panel", "flat" if part == "middle" else "panel")
        self._draw_each(self._panels[part], program, rows, PANEL_FLOATS)

    def draw_quads(self, texture: Texture2D, rows: bytearray) -> None:
        texture.use(0)
        self._draw_each(self._quads, self.program("quad", "quad"), rows, QUAD_FLOATS)

    def _corners(self, corners: Sequence[Sequence[int]]) -> BufferDescription:
        buffer = self.ctx.buffer(data=array("f", [number for corner in corners for number in corner]))
        return BufferDescription(buffer, f"{len(corners[0])}f", ["corner"])

    def _instanced(self, corners: Sequence[Sequence[int]], formats: str, *names: str) -> Geometry:
        each = BufferDescription(self._instances, formats, names, instanced=True)
        return self.ctx.geometry([self._corners(corners), each], mode=self.ctx.TRIANGLE_STRIP)

    def _draw_each(self, shape: Geometry, program: Program, rows: bytearray, floats: int) -> None:
        """For a shader that multiplies its colour by its alpha."""
        ctx, (x, y, width, height) = self.ctx, self._looking_at
        given(program, {"area": (x, self.height - y - height, width, height)})
        self._instances.orphan(size=len(rows))
        self._instances.write(rows)
        ctx.enable(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        shape.render(program, instances=len(rows) // (4 * floats))

    def _look_at(self, box: Box) -> None:
        self._looking_at, self.ctx.projection_matrix = box, _projection(*box)


def _source_of(file: str) -> str:
    source = (resources.SHADERS / file).read_text("utf-8")
    return re.sub(r"(?m)^#include (\S+)$", lambda found: _source_of(found[1]), source)


@lru_cache(maxsize=16)
def _projection(x: int, y: int, width: int, height: int) -> Mat4:
    return Mat4.orthogonal_projection(x, x + width, y, y + height, -100, 100)


def _blue_first(texture: Texture2D) -> Texture2D:
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *texture.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture


def _blit(picture: Framebuffer, source: Box, target: Box) -> None:
    """Both are given by their corners."""
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, picture.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
