"""Records the README's animation from the real window: xvfb-run uv run scripts/record_play.py"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageChops

from game.engine.inputs import Script
from game.engine.match import Match
from game.engine.mode import Recipe
from game.flood_it.classic import ClassicBoard
from game.flood_it.hints import pars_line
from game.island.classic import ClassicIsland
from game.island.planner.routes import advise
from game.modes import MODES
from game.screens.launch import open_window
from game.screens.requests import Play

OUTPUT = Path(__file__).resolve().parent.parent / "docs" / "images" / "play.gif"
SIZE = (800, 450)
FRAMES_A_PICTURE, MILLISECONDS = 12, 100  # twice as fast as it is played


def pictures() -> Iterator[Image.Image]:
    window = open_window(MODES, size=(1280, 720))
    import arcade

    def film(count: int) -> Iterator[Image.Image]:
        for _ in range(count):
            for _ in range(FRAMES_A_PICTURE):
                window.frame(1 / 60)
            window.paint()
            yield arcade.get_image().convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)

    app, island = window.app, Match.begin(Recipe(ClassicIsland(), {"size": 48, "players": 2}, "Floodline"))
    route = advise(island.run, island.foresight, at=[10]).route
    assert route
    app.go(Play(island))
    list(film(2))
    yield from film(5)
    island.sources.append(Script(route.actions))
    island.start_clock()
    yield from film(route.end // FRAMES_A_PICTURE + 22)

    board = Match.begin(Recipe(ClassicBoard(), seed="Floodline"))
    app.go(Play(board))
    list(film(2))
    for colour in pars_line(board.run):
        app.press(str(colour + 1))
        yield from film(2)
    yield from film(4)
    window.close()


def steadied(frames: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """Keeps the pixels that hardly change, which is what lets a GIF of moving water stay small."""
    shown = next(frames)
    yield shown
    for frame in frames:
        changed = ImageChops.difference(frame, shown).convert("L").point(lambda level: 255 * (level > 9))
        shown = Image.composite(frame, shown, changed)
        yield shown


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["FLOODLINE_HOME"] = home
        frames = list(steadied(pictures()))
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * 8))
    for row in range(8):
        sheet.paste(frames[row * (len(frames) - 1) // 7], (0, row * SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUTPUT, save_all=True, append_images=rest, duration=MILLISECONDS, loop=0)


if __name__ == "__main__":
    main()
