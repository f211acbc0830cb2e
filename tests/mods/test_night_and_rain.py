"""The dark hides what no light falls on, and the two bundled mods that only draw cost the rules nothing."""

import pytest

from game.api import Player
from game.island.planner.routes import advise
from game.island.scenery.lighting import Lighting
from game.modding.display import light_of, strokes_of
from systems.core.brushes import MOST_POOLS, Shading, Sight, Sprites
from systems.core.declarations import Cue
from tests.support import follow, island, made_run

SIGHT = Sight(170, 170, 10, lambda cells: (cells % 17 * 10.0 + 5, cells // 17 * 10.0 + 5))


def lighting_of(world):
    return Lighting(world.geometry, light_of(world, 0, still=False).dark)


@pytest.mark.parametrize("options", [{"size": 24}, {"size": 20, "grid": "hex", "players": 2}])
def test_the_island_its_par_its_route_and_its_state_are_as_without_them(options):
    def story(*mods):
        run = island("wet", mods, **options).make().run
        route = advise(run).route
        return run.start.things, run.par, route.actions, follow(run, route.actions).digest()

    assert story("night", "rain") == story()


def test_there_is_still_no_way_out_at_night():
    run = made_run(pieces=[(0, 0)], mods=["night"])
    assert advise(run).hopeless


@pytest.mark.parametrize(("reach", "is_seen"), [(4, False), (9, True)])
def test_the_lantern_reaches_as_far_as_its_setting(reach, is_seen):
    world = made_run(players=[(2, 2)], helicopter=(14, 14), mods=["night"], night={"reach": reach}).world
    lighting, cell = lighting_of(world), world.geometry.cell
    assert lighting.is_lit(cell(7, 2)) == is_seen == bool(lighting.opacity_on(cell(7, 2)))
    assert lighting.is_lit(cell(2, 2)) and lighting.is_lit(cell(14, 14))
    assert not lighting.opacity_on(cell(14, 2))


def test_the_day_breaks_after_a_win_and_things_come_back_by_degrees():
    run, seen = made_run(helicopter=(2, 2), mods=["night"]), []
    run.world.win()
    for _ in range(4):
        seen.append(lighting_of(run.world).opacity_on(run.world.geometry.cell(14, 3)))
        run.advance(60)
    assert seen[0] == 0 < seen[1] < seen[3] == 1 and lighting_of(run.world).dark is None


def test_night_goes_on_with_no_player_left():
    world = made_run(mods=["night"]).world
    world.despawn(world.query(Player)[0][0])
    assert lighting_of(world).dark and strokes_of(world, "weather", SIGHT)


def test_pools_are_bounded(write_mod):
    paint = "lambda _, brush: (brush.darken((0, 0, 0), 7), brush.glow(range(289), 2, strength=5))"
    mod = write_mod("own", f"def setup(mod): mod.add_layer('a', {paint}, kind='light')")
    dark = light_of(made_run(mods=[mod]).world, 0, still=False).dark
    assert (dark.opacity, len(dark.pools), dark.pools[0].strength) == (1, MOST_POOLS, 1)


@pytest.mark.parametrize(
    ("still", "thunder", "kinds"),
    [(False, True, {Sprites, Shading, Cue}), (False, False, {Sprites}), (True, True, set())],
)
def test_thunder_and_its_flash_come_only_if_they_are_wanted(still, thunder, kinds):
    world = made_run(mods=["rain"], rain={"thunder": thunder}).world
    sights = (SIGHT._replace(time=it / 4, still=still) for it in range(80))
    assert {type(it) for sight in sights for it in strokes_of(world, "weather", sight)} == kinds


def test_rings_are_only_on_the_water():
    world = made_run(mods=["rain"]).world
    sight = SIGHT._replace(cells_at=lambda xs, ys: (xs > 85) * world.geometry.centre)
    (rings,) = strokes_of(world, "overlay", sight)
    assert len(rings.xs) > 20 and rings.xs.max() <= 85
