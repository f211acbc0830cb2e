"""What screens draw on. It batches each layer: panels, then sprites, then text."""

import itertools
import string
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import arcade
import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Floats
from game.ui import theme
from game.ui.batch import Batch
from game.ui.gpu import Box, Gpu
from game.ui.leisure import Leisure
from game.ui.lettering import Lettering, Line, Words, width_of
from game.ui.quads import Numbers
from game.ui.rect import Rect
from game.ui.textures import Textures
from game.ui.theme import Paint

MAX_LETTERS = 400
MAX_TEXT_PIXELS = 1024
CAP_HEIGHT = 0.7
ROUNDING = 0.01
"""Room that was worked out from a text's own width may fall short of it by this much."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Hotspot(NamedTuple):
    rect: Rect
    click: Callable[[], object] | None
    hover: Callable[[], object] | None
    drags: bool = False
    """Whether it is clicked again each time that the pointer moves, while the button is down."""


class _Kept(NamedTuple):
    picture: Framebuffer
    box: Box
    frame: int
    every: int
    hotspots: list[Hotspot]
    content: Batch


class Canvas:
    """Lengths are in interface units from the top-left corner; `scale` turns them into pixels."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self.gpu = Gpu(ctx)
        self.textures, self._lettering = Textures(self.gpu), Lettering(self.gpu)
        self.scale, self.pixels = 1.0, (1, 1)
        self.rect = Rect(0, 0, 1, 1)
        self.hotspots: list[Hotspot] = []
        self.leisure = Leisure()
        self._kept: dict[str, _Kept] = {}
        self._frame = 0
        self._wrapped = lru_cache(maxsize=64)(self._wrap)
        self._batch = Batch()

    def begin(self, pixels: tuple[int, int], display_scale: float, wanted_scale: float) -> None:
        width, height = self.pixels = max(pixels[0], 1), max(pixels[1], 1)
        natural = max(min(width / 1280, height / 720), display_scale)
        self.scale = min(natural * wanted_scale, width / theme.SMALLEST[0], height / theme.SMALLEST[1])
        self.rect = Rect(0, 0, width / self.scale, height / self.scale)
        self.hotspots, self._batch = [], Batch()
        self._frame += 1
        due = (
            name
            for name, kept in self._kept.items()
            if kept.every > 1 and kept.frame + kept.every == self._frame
        )
        first, *later = [*due] or [""]
        for name in later:  # one at a time
            self._kept[name] = self._kept[name]._replace(frame=self._kept[name].frame + 1)
        self.leisure.is_taken = bool(first)
        self.gpu.begin(width, height)

    def box_of(self, rect: Rect) -> Box:
        left, top, right, bottom = (
            round(side * self.scale) for side in (rect.x, rect.y, rect.right, rect.bottom)
        )
        return left, self.pixels[1] - bottom, max(right - left, 0), max(bottom - top, 0)

    def fill(self, rect: Rect, paint: Paint) -> None:
        """At once, and so beneath all that is waiting for the next flush."""
        self.gpu.fill(self.box_of(rect), paint)

    def keep(self, layer: str, rect: Rect, draw: Callable[[], object], every: int = 1) -> None:
        """Keep a rectangle as a picture: `draw` is asked every so many frames, and changes are redrawn."""
        box, kept = self.box_of(rect), self._kept.get(layer)
        if kept and kept.box == box and self._frame < kept.frame + every:
            self.hotspots += kept.hotspots
        else:
            kept, first = kept if kept and kept.box == box else None, len(self.hotspots)
            picture = kept.picture if kept else self.gpu.new_picture(box[2:])
            draw()
            content, self._batch = self._batch, Batch()
            if area := content.change_from(kept.content) if kept else Rect(0, 0, *self.pixels):
                self._repaint(picture, box, content, area)
            kept = self._kept[layer] = _Kept(picture, box, self._frame, every, self.hotspots[first:], content)
        self.gpu.copy(kept.picture, box)

    def forget_kept(self) -> None:
        """They are another screen's, and their hotspots would keep it alive."""
        self._kept.clear()

    def panel(
        self, rect: Rect, paint: Paint, radius: float = theme.RADIUS, border: float = 0, blur: float = 0
    ) -> None:
        scale, (x, y, width, height) = self.scale, rect
        radius, blur = min(radius, width / 2, height / 2) * scale, max(blur * scale, 1.0)
        self._batch.panels.add(
            x * scale, y * scale, width * scale, height * scale, paint, radius, border * scale, blur
        )

    def dots(self, xs: Floats, ys: Floats, size: float, paint: Paint) -> None:
        """Many small round panels, by their centres."""
        self._batch.panels.add_dots(xs * self.scale, ys * self.scale, size * self.scale, paint)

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
        region = self.textures.get(name, pixels)
        height = pixels * region.height / region.width
        self._batch.sprites.add(region, x * self.scale, y * self.scale, pixels * stretch, height, tint, angle)

    def sprites(
        self,
        name: str,
        xs: Floats,
        ys: Floats,
        width: Numbers,
        tint: Paint = theme.WHITE,
        angle: Numbers = 0,
        stretch: Numbers = 1,
        opacity: Numbers = 1,
    ) -> None:
        """Many copies of one sprite. Each of the numbers may be an array too."""
        if len(xs):
            pixels = width * self.scale
            region = self.textures.get(name, float(np.max(pixels)))
            size = pixels * stretch, pixels * region.height / region.width
            self._batch.sprites.add_many(
                region, (xs * self.scale, ys * self.scale), size, tint, angle, opacity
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
        if room and (wide := self.measure(text, size, bold)) > room + ROUNDING:
            text = text[: int(min(len(text), MAX_LETTERS) * room / wide)]
            while text and self.measure(f"{text}…", size, bold) > room:
                text = text[:-1]
            text = f"{text.rstrip()}…"
        words = self._words_of(text, size, bold)
        width = width_of(words)
        if text:
            baseline = round(y * self.scale + words.pixels * CAP_HEIGHT / 2)
            self._batch.lines.append(Line(words, round(x * self.scale - width * align), baseline, paint))
        return width / self.scale

    def warm_up(self) -> None:
        """Load the usual letters and sprites now, since loading one in the middle of a frame stalls it."""
        for size, bold in itertools.product((theme.SMALL, theme.BODY), (False, True)):
            self._lettering.warm_up(self._words_of(string.ascii_letters + string.digits, size, bold))
        for size in (theme.HEADING, theme.FIGURE, theme.HUGE):
            self._lettering.warm_up(self._words_of(string.digits, size, bold=True))
        for name, width in theme.USUAL_SPRITES.items():
            for pixels in (width / 2, width):
                self.textures.get(name, pixels * self.scale)

    def wrap(self, text: str, room: float, size: int = theme.BODY, bold: bool = False) -> list[str]:
        return list(self._wrapped(text, room, size, bold, self.scale))

    def _wrap(self, text: str, room: float, size: int, bold: bool, _scale: float) -> list[str]:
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
        self,
        rect: Rect,
        click: Callable[[], object] | None,
        hover: Callable[[], object] | None = None,
        drags: bool = False,
    ) -> None:
        self.hotspots.append(Hotspot(rect, click, hover, drags))

    def flush(self) -> None:
        """Draw all that has been asked for so far, so that whatever comes next lies over it."""
        drawn, self._batch = self._batch, Batch()
        drawn.draw(self.gpu, self._lettering)

    def _repaint(self, picture: Framebuffer, box: Box, content: Batch, area: Rect) -> None:
        """The picture lies at `box`, and `area` is in pixels from the window's top-left corner."""
        left, top = box[0], self.pixels[1] - box[1] - box[3]
        part = int(area.x - left), int(area.y - top), int(area.width), int(area.height)
        with self.gpu.painting(picture, *box[:2]):
            self.gpu.fill(part, theme.BACKGROUND)
            with self.gpu.clipped(part):
                content.draw(self.gpu, self._lettering, area)

    def _words_of(self, text: str, size: int, bold: bool) -> Words:
        if not text.isprintable():
            text = "".join(letter if letter.isprintable() else " " for letter in text[:MAX_LETTERS])
        return Words(text[:MAX_LETTERS], min(max(round(size * self.scale), 1), MAX_TEXT_PIXELS), bold)
