"""The island's own layers, and what keeps any decoration from hiding something."""

from dataclasses import replace

import numpy as np
import pytest

from components.island.water_rise import Tide
from game.api import FOOT, Ground, helicopter_cell, reshape
from game.engine.run import Run
from game.island.scenery.decor import decor_of
from game.island.wild.kinds import KINDS
from game.modding.display import light_of, strokes_of
from systems.core.brushes import Sight
from systems.core.mod import Mod
from systems.island.foundation import water_at_start
from systems.island.sky import gloom
from tests.cove import WIDTH, cove
from tests.support import made_run, plateau

SIGHT = Sight(980, 720, 20, lambda cells: (cells * 0.0, cells * 0.0), time=3)


def of_kind(kind, seed=1):
    run = cove().run
    return Run(
        run.rules, replace(run.start, seed=seed, origin=replace(run.start.origin, options={"kind": kind}))
    )


def plants(run):
    decor = decor_of(run)
    names = [decor.sprites[kind] for kind in decor.kinds]
    return list(zip(decor.cells.tolist(), names, decor.sizes.tolist(), decor.offsets.tolist(), strict=True))


def drops(world, **manner):
    strokes = strokes_of(world, "weather", SIGHT._replace(**manner))
    return sum(len(it.xs) for it in strokes if it.name == "weather_streak")


def test_plants_come_from_the_seed_and_the_start_and_change_nothing():
    run = of_kind("causeways")
    digest, first = run.digest(), plants(run)
    assert run.digest() == digest and first == sorted(first) != plants(of_kind("causeways", seed=2))
    assert len(first) > 30 and not run.world.single(Ground).flooded[[it[0] for it in first]].any()
    run.advance(2500)
    reshape(run.world, np.arange(400), 30 * FOOT)
    assert plants(run) == first


def test_each_wild_kind_has_its_own_plants_ground_and_light():
    runs = [of_kind(kind) for kind in (*KINDS, "unknown")]
    for trait in (
        lambda run: frozenset(it[1] for it in plants(run)),
        lambda run: decor_of(run).rock,
        lambda run: light_of(run.world, 0, still=False),
    ):
        assert len(set(map(trait, runs))) == len(runs)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_no_decoration_hides_a_thing_a_cliff_or_a_road(grid):
    run = cove(grid).run
    world, ground = run.world, run.world.single(Ground)
    assert np.array_equal(water_at_start(world)[0], ground.flooded)

    def standing(sprite, size):
        everywhere = np.arange(world.geometry.cells)
        Mod("forest", run.rules).replace_layer(
            "plants", lambda _, brush: brush.plant(sprite, everywhere, size)
        )
        return {divmod(cell, WIDTH)[::-1] for cell in decor_of(run).cells.tolist()}

    tufts, trees = standing("plant_tuft", 0.7), standing("plant_palm", 2)
    piece, road, terrace_foot, valley_floor = (5, 5), (16, 7), (38, 9), (34, 21)
    assert not {piece, (5, 6), (6, 6)} & tufts and {(5, 7), road, terrace_foot} <= tufts
    for x, y in (piece, road, terrace_foot, valley_floor):
        assert not {(x + aside, y + south) for aside in (-1, 0, 1) for south in (0, 1, 2)} & trees
    assert (36, 10) not in standing("plant_cactus", 1.2)  # it would hide only the ramp
    assert {(11, 5), (16, 6), (29, 6)} <= trees


@pytest.mark.parametrize("make", [lambda: made_run(plateau(6)), lambda: cove().run], ids=["steady", "ebbing"])
def test_dusk_and_rain_grow_smoothly_over_the_last_of_the_clock(make):
    run, glooms = make(), []
    world = run.world
    assert light_of(world, 0, still=False).tint == (1, 1, 1) and not drops(world)
    while not world.single(Ground).flooded[helicopter_cell(world)]:
        run.step()
        glooms.append(gloom(world))
    frames, changes = len(glooms), np.diff(glooms)
    assert (
        glooms[frames * 2 // 3] == 0 < glooms[frames * 3 // 4] and glooms[frames * 9 // 10] < 1 == glooms[-1]
    )
    assert changes.min() >= 0 and changes.max() < 0.01
    assert max(light_of(world, 0, still=False).tint) < 0.9
    assert drops(world) > drops(world, sparing=True) > drops(world, still=True) == 0


def test_the_sky_stays_fair_while_a_mod_holds_the_tide_back():
    run = made_run(plateau(6))
    for _ in range(40):
        run.advance(180)
        run.world.single(Tide).level = 0
    assert run.status == "playing" and gloom(run.world) == 0


def test_the_sky_clears_after_a_win():
    run = made_run(plateau(6))
    run.advance(1200)
    darkest = gloom(run.world)
    run.world.win()
    run.advance(120)
    assert 0 < gloom(run.world) < darkest
    run.advance(120)
    assert gloom(run.world) == 0
