"""The duel's picture: two waters that meet across a board, each with its pilot."""

import itertools
from collections.abc import Iterator

from art import pilots
from art.canvas import Canvas
from art.icons_of_options import PINK
from art.palette import BLUE, GOLD, GREEN, INK, Paint
from art.pictures_scene import Scene
from art.shapes import box, union
from art.symbols import SYMBOLS

BOARD = ("111ab", "11ba2", "11c22", "1ab22", "ba222")
BLOCKS = {"a": (GREEN, 2), "b": (GOLD, 3), "c": (PINK, 4)}
WATERS = {"1": BLUE, "2": Paint("#f6a0c8", "#d8589c", "#96327a")}
PITCH, EDGE = 94, 21


def sprites() -> Iterator[tuple[str, Canvas]]:
    scene = Scene("#1b3358", "#122340")
    corners: dict[str, list[tuple[int, int]]] = {}
    for row, column in itertools.product(range(len(BOARD)), repeat=2):
        corners.setdefault(BOARD[row][column], []).append((EDGE + column * PITCH, EDGE + row * PITCH))
    for letter, (paint, symbol) in BLOCKS.items():
        for x, y in corners[letter]:
            scene.part(box(x + 4, y + 4, x + PITCH - 4, y + PITCH - 4, 20), paint, 8)
            scene.fill(SYMBOLS[symbol].scaled(0.38).moved(x + PITCH / 2 - 64, y + PITCH / 2 - 67), INK, 0.5)
    for letter, paint in WATERS.items():
        here = corners[letter]
        pairs = (
            (a, b) for a in here for b in here if a <= b and abs(a[0] - b[0]) + abs(a[1] - b[1]) <= PITCH
        )
        spans = [box(a[0] + 8, a[1] + 8, b[0] + PITCH - 8, b[1] + PITCH - 8, 26) for a, b in pairs]
        blocks = (
            (x, y) for x, y in here if {(x + PITCH, y), (x, y + PITCH), (x + PITCH, y + PITCH)} <= {*here}
        )
        pool = union(
            *spans, *(box(x + 30, y + 30, x + 2 * PITCH - 30, y + 2 * PITCH - 30, 0) for x, y in blocks)
        )
        scene.fill(pool.grown(7))
        scene.gradient(pool, (20, paint.light), (500, paint.shade))
    figures = dict(pilots.sprites())
    scene.stand(figures["pilot0_cheer"], (116, 232), 216)
    scene.stand(figures["pilot1_cheer"], (396, 478), 216)
    yield "picture_duel", scene
