"""What the dark lets through, in pixels."""

import numpy as np
import pytest

from game.screens.requests import Play
from tests.support import made_match

pytestmark = pytest.mark.pixels
PITCH_DARK = """
def paint(world, brush):
    brush.darken((0, 0, 60), 1)
    brush.lantern(world.query(Player)[0][0], 5)
def setup(mod):
    mod.add_layer("dark", paint, kind="light")
"""


def map_of(game, match, **preferences):
    game.ui.preferences.values.update(reduced_motion=True, **preferences)
    game.go(Play(match))
    game.wait(lambda: game.play.adviser.almanac)
    game.ui.toasts.forget_the_run()
    return np.asarray(game.screenshot(), int)[:, : int(game.play.stage.cameras[0].rect.right)]


@pytest.mark.parametrize(("grid", "flat"), [("square", False), ("hex", True)])
def test_nothing_shows_but_by_the_lantern(game, write_mod, grid, flat):
    match = made_match(players=[(4, 4)], helicopter=(12, 4), grid=grid, mods=[write_mod("dark", PITCH_DARK)])
    pixels = map_of(game, match, flat_map=flat)[:640]  # above the standing message
    camera, geometry = game.play.stage.cameras[0], match.run.world.geometry
    (x, y), (ys, xs) = camera.place(geometry, geometry.cell(4, 4)), np.indices(pixels.shape[:2])
    away, is_dark = np.hypot(xs - x, ys - y) / camera.zoom, (pixels == (0, 0, 60)).all(axis=2)
    assert is_dark[away > 5.3].all() and not is_dark[away < 4].any()


def test_neither_the_minimap_nor_an_edge_arrow_gives_a_piece_away(game, write_mod):
    mods = [write_mod("dark", PITCH_DARK)]
    near, far = (
        map_of(game, made_match(np.full((111, 111), 8), [(55, 55)], [piece], mods=mods))[:640]
        for piece in ((70, 55), (100, 100))
    )
    assert np.array_equal(near, far)


def test_cells_are_shaded_from_an_array(game, write_mod):
    paint = "lambda world, brush: brush.shade((255, 0, 255), world.geometry.ys % 2)"
    mod = write_mod("stripes", f"def setup(mod): mod.add_layer('a', {paint}, kind='weather')")
    match = made_match(grid="hex", mods=[mod])
    pixels, geometry = map_of(game, match), match.run.world.geometry
    cells = np.flatnonzero((geometry.xs == 10) & (geometry.ys > 0) & (geometry.ys < 16))
    xs, ys = np.array(game.play.stage.cameras[0].places(geometry, cells), int)
    assert np.array_equal((pixels[ys, xs] == (255, 0, 255)).all(axis=1), geometry.ys[cells] % 2)


def test_only_lit_ground_shimmers_before_it_floods(game, write_mod):
    match = made_match(np.full((17, 17), 0.5) * (np.arange(17) > 0), mods=[write_mod("dark", PITCH_DARK)])
    map_of(game, match)
    stage, away = game.play.stage, match.run.world.geometry.distances(4 * 17 + 4)
    doomed, shown = stage.terrain.doomed, stage.landscape.terrain.doomed
    assert shown[away < 3].all() and doomed[away > 7].any() and not shown[away > 7].any()


def test_a_thin_dark_shows_the_helicopter_in_part(game, write_mod):
    paint = "lambda world, brush: brush.darken('navy', 0.7)"
    mods = [write_mod("dim", f"def setup(mod): mod.add_layer('a', {paint}, kind='light')")]
    here, there = (
        map_of(game, made_match(helicopter=place, mods=mods), flat_map=True)[:640]
        for place in ((12, 4), (12, 9))
    )
    assert 0 < np.abs(here - there).max() < 60


def test_an_overlays_text_is_over_the_figure_on_its_cell_and_its_line_joins_two(game, write_mod):
    source = """
    def paint(world, brush):
        brush.text("MMM", 4 * 17 + 4, "magenta")
        brush.line(*brush.places([9 * 17 + 2, 9 * 17 + 12]), "#00ff00", width=6)
    def setup(mod):
        mod.on_start(lambda world: world.spawn(Position(4 * 17 + 4), Look("disc", 3)))
        mod.add_layer("a", paint, kind="overlay")
    """
    match = made_match(players=[(8, 13)], mods=[write_mod("rope", source)])
    pixels = map_of(game, match, flat_map=True)
    (left, right), (y, _) = np.array(
        game.play.stage.cameras[0].places(match.run.world.geometry, np.array([155, 165])), int
    )
    assert (pixels == (255, 0, 255)).all(axis=2).any() and (pixels[y, left:right] == (0, 255, 0)).all()
