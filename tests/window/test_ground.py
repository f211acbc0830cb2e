"""The island's pixels, against the rules."""

from dataclasses import replace

import numpy as np
import pytest

from components.island.movement import Swimming
from game.api import Aim, Ground, start_slide
from game.island.scenery.decor import decor_of
from game.island.scenery.layout import cells_at, centre_of, row_height
from game.island.views.stage import Stage
from game.screens.requests import Play
from systems.island.movement import player_cells
from systems.island.ways import end_of_step
from tests.cove import cove
from tests.support import NO_EXTRAS, island

pytestmark = pytest.mark.pixels
GRIDS = ["square", "hex"]


@pytest.fixture
def bare(game, monkeypatch):
    """Only the ground is drawn, and it keeps still."""

    def no_plants(run):
        decor = decor_of(run)
        return replace(decor, **{it: getattr(decor, it)[:0] for it in ("cells", "kinds", "sizes", "offsets")})

    monkeypatch.setattr("game.island.views.landscape.decor_of", no_plants)
    monkeypatch.setattr(game.ui.canvas, "flush", lambda: None)
    game.ui.preferences.values["reduced_motion"] = True
    return game


def start(game, **options):
    game.new_game(island(**{"seed": "window", **NO_EXTRAS, **options}))
    game.settle()


def ground_pixels(game):
    return np.asarray(game.screenshot(), int)[:, : int(game.play.stage.cameras[0].rect.right)]


def places(game):
    geometry = game.run.world.geometry
    return np.stack(game.play.stage.cameras[0].places(geometry, np.arange(geometry.cells)), axis=1)


@pytest.mark.parametrize(
    ("grid", "flat", "quality"), [("square", False, "low"), ("hex", False, "high"), ("hex", True, "low")]
)
def test_water_is_shown_exactly_on_the_cells_that_are_flooded(bare, grid, flat, quality):
    bare.ui.preferences.values.update(flat_map=flat, quality=quality)
    start(bare, shape="random", size=24, grid=grid)
    bare.run.advance(5 * 180)
    bare.play.adviser.almanac = None  # and so no shimmer
    for _ in range(5):
        bare.window.paint()
    pixels, (xs, ys) = ground_pixels(bare), places(bare).astype(int).T
    red, green, blue = pixels[ys, xs].T
    flooded = bare.run.world.single(Ground).flooded
    assert 20 < (flooded & ~bare.run.world.single(Ground).ocean).sum() < (~flooded).sum()
    assert np.flatnonzero((blue > red + 25) & (blue > green - 25) != flooded).tolist() == []


@pytest.mark.parametrize(("grid", "flat"), [("square", False), ("hex", False), ("square", True)])
def test_rock_is_shown_on_every_step_that_cannot_be_climbed_and_on_no_other(bare, grid, flat):
    bare.ui.preferences.values["flat_map"] = flat
    bare.go(Play(cove(grid)))
    world, pixels, centres = bare.run.world, ground_pixels(bare), places(bare)
    geometry, player, ground = world.geometry, world.query(Aim)[0][0], world.single(Ground)
    is_rock = (pixels[..., 0] > pixels[..., 1] + 8) & (pixels[..., 1] < 165)
    seen, wrong = [], []
    world.add(player, Swimming())
    by_the_valley = (geometry.xs >= 30) & (geometry.ys >= 17)  # whose ochre would pass for rock here
    for cell in np.flatnonzero(~ground.ocean & ~by_the_valley).tolist():
        for way in geometry.directions:
            other = geometry.step(cell, way)
            if ground.heights[other] >= ground.heights[cell]:
                xs, ys = np.linspace(centres[cell], centres[other], 40).astype(int).T
                seen.append(bool(is_rock[ys, xs].sum() > 2))  # one pixel may be a blend of others
                if seen[-1] != (end_of_step(world, player, cell, way) is None):
                    wrong.append((geometry.xy(cell), way, seen[-1]))
    assert sum(seen) > 60 and wrong == []


@pytest.mark.parametrize("grid", GRIDS)
def test_the_pointer_is_over_the_cell_whose_ground_is_drawn_there(bare, grid):
    start(bare, shape="mountain", size=24, grid=grid)
    stage, geometry = bare.play.stage, bare.run.world.geometry
    camera, picture = stage.cameras[0], stage._ground._panes[0].relief
    baked = np.frombuffer(picture.places.read(), np.float16).reshape(*picture.places.size[::-1], 4)
    agree, lifted = [], []
    for x, y in np.random.default_rng(1).uniform((330, 200), (650, 520), (400, 2)):
        across, down = camera.to_plane(x, y)
        way = baked[int(down * picture.zoom) % baked.shape[0], int(across * picture.zoom) % baked.shape[1]]
        point = np.array([[across + way[0]], [down + way[1] * row_height(geometry)]], float)
        drawn, meant = (
            geometry.cell(*(int(it[0]) for it in cells_at(geometry, *point))),
            stage.cell_under(bare.run, x, y),
        )
        assert meant in geometry.block(drawn, 1)
        agree.append(drawn == meant)
        lifted.append(way[1] > 0.2)
    assert np.mean(agree) > 0.8 and np.mean(lifted) > 0.5


def test_a_click_on_a_hilltop_walks_there_in_either_view_and_v_changes_it_for_good(game):
    start(game, shape="mountain", size=24, difficulty="relaxed")
    geometry, shown_at = game.run.world.geometry, []
    for goal in (geometry.cell(12, 9), geometry.cell(9, 12)):
        camera = game.play.stage.cameras[0]
        shown_at.append(camera.to_screen(centre_of(geometry, geometry.cell(12, 9)))[1])
        game.click(*camera.to_screen(centre_of(geometry, goal)))
        game.until(lambda goal=goal: player_cells(game.run.world) == [goal], most=400)
        if not game.ui.preferences.flag("flat_map"):
            game.press("V")
            game.window.frame(0)
    game.restart()
    assert shown_at[1] - shown_at[0] > 10 and game.ui.preferences.flag("flat_map")


def test_after_scrolling_and_a_landslide_the_lowest_quality_shows_what_the_highest_draws_afresh(game):
    game.ui.preferences.values.update(reduced_motion=True, quality="low")
    start(game, size=128, shape="random")
    before, world = ground_pixels(game), game.run.world
    start_slide(world)
    game.run.advance(5)
    game.window.frame(0)
    camera, game.ui.canvas.leisure.spare = game.play.stage.cameras[0], 1.0
    for _ in range(270):
        camera.x, camera.y = camera.x + 0.9 / camera.zoom, camera.y - 0.5 / camera.zoom
        game.window.paint()
    low = ground_pixels(game)
    game.ui.preferences.values["quality"] = "high"
    game.play.stage._ground._panes.clear()
    high = ground_pixels(game)
    assert np.abs(low - high).mean() < 0.5 < 10 < np.abs(low - before).mean()


def test_a_rewind_keeps_the_lands_picture_and_at_once_shows_what_a_new_one_would(game):
    game.ui.preferences.values.update(reduced_motion=True, quality="low")
    start(game, size=32, shape="random", difficulty="relaxed")
    game.match.start_clock()
    game.match.send(0, "landslide", 20)
    game.until(lambda: game.run.frame >= 290, most=400)
    before, land = ground_pixels(game), game.play.stage.landscape
    game.press("U", "DOWN", "ENTER")
    game.window.frame(0)
    assert game.run.frame < 20 and game.play.stage.landscape is land
    kept, game.play.stage = ground_pixels(game), Stage(game.ui, game.run)
    assert np.abs(kept - ground_pixels(game)).mean() < 0.2 < 3 < np.abs(kept - before).mean()
