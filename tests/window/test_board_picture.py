"""How hexagons, marks and a second water are drawn, and where clicks on them land."""

import math
from dataclasses import replace

import arcade
import numpy as np
import pytest

from components.core.start import PLAYER, Thing
from components.core.world import Look
from components.flood_it.painting import Tiles
from components.flood_it.terrain import Gap, Key, Lock, Rock, Wild
from game.flood_it.game import colours_played
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.mode import BoardLevel
from game.flood_it.levels.playing import run_of
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.springs import BEACON_TILES
from game.flood_it.views.tiles import TilesView
from game.flood_it.views.waters import Water, no_water
from game.ui.rect import Rect
from game.ui.window import FRAME
from systems.flood_it.painting import water_colour

pytestmark = pytest.mark.pixels

WIDTH, HEIGHT, COLOURS = 9, 7, 4
PALETTE = np.array(TILE_COLOURS["standard"][:COLOURS])
PATTERN = np.array([(x + y % 2 * 2) % COLOURS for y in range(HEIGHT) for x in range(WIDTH)])
"""No two neighbours have the same colour, on either grid."""


def blueprint(grid, *things):
    measures = {"width": WIDTH, "height": HEIGHT, "colours": COLOURS, "grid": grid, "difficulty": "zen"}
    tiles = PATTERN.astype("u1").tobytes()
    return Blueprint(name="Picture", tiles=tiles, things=(Thing(PLAYER, 0), *things), **measures)


def start(game, grid, *things, is_still=True):
    game.app.profile.put("reduced_motion", is_still)
    game.new_game(BoardLevel().recipe(blueprint(grid, *things)))
    game.settle()
    game.xdotool("mousemove", "--window", game.window._window, 1, 1)


def attach(game, cell, mark):
    game.run.world.add(game.run.world.cell_entity(cell), mark)


def seen(game):
    game.app.update(0.1)
    return np.asarray(game.screenshot(), int)


def beside(game, cell, tiles=0, degrees=0):
    """A point so far from a cell's centre, clockwise from straight up."""
    view, turn = game.play.tiles, math.radians(degrees)
    (x, y), reach = view.centre_of(game.run, cell), view.tile_width(game.run) * tiles
    return x + reach * math.sin(turn), y - reach * math.cos(turn)


def patch(game, pixels, cell):
    (x, y), half = map(round, beside(game, cell)), round(game.play.tiles.tile_width(game.run) * 0.3)
    return pixels[y - half : y + half, x - half : x + half]


def cells_changed(game, before, after):
    differences = np.abs(before - after)
    return [cell for cell in range(WIDTH * HEIGHT) if patch(game, differences, cell).mean() > 8]


def colour_at(pixels, x, y):
    return np.abs(pixels[round(y), round(x)] - PALETTE).sum(axis=1).argmin()


def test_hexagons_are_drawn_and_clicked_right_up_to_their_corners(game):
    start(game, "hex")
    pixels, view = seen(game), game.play.tiles
    first, below = np.array(beside(game, 0)), np.array(beside(game, WIDTH))
    assert (below - first) / view.tile_width(game.run) == pytest.approx((0.5, math.sqrt(3) / 2), abs=0.01)
    for cell in range(1, WIDTH * HEIGHT):
        for degrees in (-60, 0, 60):  # the lower corners are in shade
            assert colour_at(pixels, *beside(game, cell, 0.45, degrees)) == PATTERN[cell]
        for degrees in range(0, 360, 60):
            assert view.cell_under(game.run, *beside(game, cell, 0.56, degrees)) == cell
    assert view.cell_under(game.run, *beside(game, WIDTH, 0.53, -90)) is None
    cells = (31, 32, 33, 39, 40, 41)
    for cell, degrees in zip(cells, range(0, 360, 60), strict=True):
        game.click(*beside(game, cell, 0.54, degrees))
        assert water_colour(game.run.world) == PATTERN[cell]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_each_mark_shows_on_its_own_tile_and_only_colours_can_be_clicked(game, grid):
    start(game, grid)
    plain = seen(game)
    marks = {21: Rock(), 25: Wild(), 34: Gap(), 57: Look("orb", 0.7, (255, 0, 255), flat=True)}
    metals = ("gold", "silver", "copper", "a mod's")
    keys, locks = (19, 23, 37, 41), (28, 32, 46, 50)  # each four have one colour
    for key, lock, metal in zip(keys, locks, metals, strict=True):
        marks |= {key: Key(metal), lock: Lock(metal)}
    for cell, mark in marks.items():
        attach(game, cell, mark)
    pixels = seen(game)
    assert cells_changed(game, plain, pixels) == sorted(marks)
    for cells in (keys, locks):
        assert len({patch(game, pixels, cell).tobytes() for cell in cells}) == len(metals)
        assert all(colour_at(pixels, *beside(game, cell, 0.22, -150)) == PATTERN[cell] for cell in cells)
    red, green, blue = np.median(patch(game, pixels, 34), axis=(0, 1))
    assert green > red + 30 > blue, "a gap is lawn"
    wild = patch(game, pixels, 25).reshape(-1, 1, 3)
    assert (np.abs(wild - TILE_COLOURS["standard"]).sum(axis=2).min(axis=0) < 50).sum() >= 5

    for cell in (21, 25, 34):
        assert PATTERN[cell] != water_colour(game.run.world)
        game.click(*beside(game, cell))
    assert colours_played(game.run) == []
    game.click(*beside(game, 28))
    assert colours_played(game.run) == [PATTERN[28]]


@pytest.mark.parametrize("is_still", [False, True])
def test_a_lock_is_seen_and_heard_to_open_and_is_shut_again_by_undo(game, monkeypatch, is_still):
    start(game, "square", Thing("silver_key", 1), Thing("silver_lock", 40), is_still=is_still)
    heard, twin = [], 22
    monkeypatch.setattr(game.ui.audio, "play", lambda name, pitch=1: heard.append(name))

    def is_locked_after(seconds):
        for _ in range(4):
            game.window.frame(seconds / 4)
        pixels = seen(game)
        return np.abs(patch(game, pixels, 40) - patch(game, pixels, twin)).mean() > 5

    assert is_locked_after(0)
    game.play.pick(PATTERN[1])
    assert is_locked_after(FRAME) != is_still, "the key takes a moment to fly there"
    assert heard.count("unlock") == is_still
    game.app.update(1)
    assert not is_locked_after(1) and heard.count("unlock") == 1
    game.play.undo()
    assert is_locked_after(0.2) and heard.count("unlock") == 1


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_two_waters_each_have_their_colour_and_a_line_runs_between_them(game, grid):
    start(game, grid)
    world = game.run.world
    is_left = world.geometry.xs < 4
    world.single(Tiles).colours[:] = np.where(is_left, 1, 3)
    game.play.tiles = TilesView(game.ui, lambda _: [Water(0, is_left, 0), Water(62, ~is_left, 1)])
    pixels = seen(game)
    for cell in range(1, 62):
        median = np.median(patch(game, pixels, cell), axis=(0, 1))
        assert np.abs(median - PALETTE).sum(axis=1).argmin() == (1 if is_left[cell] else 3)
    is_dark_on_the_right = [
        pixels[tuple(map(round, beside(game, cell, 0.5, 90)))[::-1]].sum() < 150 for cell in range(18, 26)
    ]
    assert np.flatnonzero(is_dark_on_the_right).tolist() == [3]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_board_that_is_painted_bit_by_bit_looks_as_it_would_if_drawn_afresh(game, grid):
    game.app.profile.put("reduced_motion", True)
    canvas, area = game.ui.canvas, Rect(0, 0, 500, 420)

    def picture(view, *things):
        run = run_of(blueprint(grid, *things))
        for _ in range(4):
            canvas.begin((1280, 720), 1, 1)
            view.draw(canvas, area, run)
        return np.asarray(arcade.get_image(0, 300, 500, 420).convert("RGB"), int)

    view, hole = (
        TilesView(game.ui, no_water),
        [Thing("gap", x + y * WIDTH) for x in range(4, 9) for y in range(4)],
    )
    whole = picture(view)
    picture(view, *hole)
    things = (*hole[:9], *hole[10:], Thing("gap", 54), Thing("gold_lock", 1))
    picture(view, *things[:-2])
    painted = picture(view, *things)
    assert np.abs(painted - picture(TilesView(game.ui, no_water), *things)).max() <= 2
    assert np.abs(painted - whole).max() > 100
    assert np.abs(picture(view) - whole).max() <= 2


def test_a_busy_boards_spring_is_ringed_until_the_first_move(game):
    spring = 3 * WIDTH + 4
    tall = replace(blueprint("square"), height=2 * HEIGHT, tiles=blueprint("square").tiles * 2)
    game.app.profile.put("reduced_motion", True)
    game.new_game(BoardLevel().recipe(replace(tall, things=(Thing(PLAYER, spring),))))
    game.settle()

    def is_ringed():
        pixels, reach = seen(game), BEACON_TILES / 2 - 2 / game.play.tiles.tile_width(game.run)
        places = (beside(game, spring, reach, degrees) for degrees in range(0, 360, 30))
        return all(pixels[int(y), int(x)].min() > 230 for x, y in places)

    assert is_ringed()
    game.press("1")
    assert not is_ringed()
