import numpy as np
import pytest

from game.api import InputError, Island
from systems.core.geometry import GRIDS, Geometry
from systems.core.random import Random
from systems.island.shapes import SHAPES


@pytest.mark.parametrize("size", [16, 17, 31, 40])
def test_a_mountain_is_the_peak_minus_the_distance_and_random_has_the_same_coast(size):
    y, x = np.indices((size + 1, size + 1))
    expected = np.maximum(size // 2 - abs(x - size // 2) - abs(y - size // 2), 0)
    assert (Island("mountain", size, "a").heights == expected).all()
    random = Island("random", size, "a")
    assert (random.ocean == (expected == 0)).all()
    assert set(np.unique(random.heights)) == set(range(size // 2 + 1))


@pytest.mark.parametrize("size", [16, 17, 23, 64, 100])
def test_terrain_keeps_its_anchors_and_sets_every_point(size):
    peak = size // 2
    heights = SHAPES["terrain"](Geometry(size + 1, size + 1), peak, Random(size, "test")).reshape(
        size + 1, -1
    )
    assert heights[np.ix_([0, peak, size], [0, peak, size])].tolist() == [[0, 1, 0], [1, peak, 1], [0, 1, 0]]
    assert heights.max() == peak
    assert (heights == 0).sum() == 4


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_helicopter_is_on_the_highest_cell_nearest_the_centre(shape, grid):
    run = Island(shape, 25, "peak", grid=grid)
    board, heights = run.world.geometry, run.heights.ravel()
    pad, away = board.cell(*run.helicopter), board.distances(board.centre)
    assert heights[pad] == heights.max()
    assert away[pad] == away[heights == heights.max()].min()
    places = [*run.players, *run.pieces, run.helicopter]
    assert len(set(places)) == 7
    assert not any(run.flooded[y, x] for x, y in places)


def test_a_seed_is_any_text_and_always_means_the_same_island():
    seeds = ["", "abc", "ABC", "é 🌊 ../x", "x" * 5000, "\ud800", 7]
    assert len({Island(size=16, seed=seed).digest() for seed in seeds}) == len(seeds)
    assert all(
        Island(size=16, seed=seed).digest() == Island(size=16, seed=seed).digest() for seed in seeds[1:]
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"size": 15}, "16 to 512"),
        ({"size": 513}, "16 to 512"),
        ({"size": 20.5}, "whole number"),
        ({"players": 3}, "1 to 2"),
        ({"shape": "cube"}, "mountain, random, terrain"),
        ({"grid": "tri"}, "square, hex"),
        ({"difficulty": "zen"}, "relaxed, normal, hard"),
        ({"extras": ["jetpack"]}, "scuba"),
        ({"quake_reach": "far"}, "local, island"),
        ({"mod_settings": {"sharks": {"count": 1}}}, "not in play"),
    ],
)
def test_an_option_out_of_range_is_refused_with_the_range(options, words):
    with pytest.raises(InputError, match=words):
        Island(**options)


def test_a_heightmap_becomes_a_winnable_island_or_says_why_not(tmp_path):
    y, x = np.indices((30, 50))
    np.savetxt(tmp_path / "hill.csv", 900 - (x - 25) ** 2 - 3 * (y - 15) ** 2, delimiter=",")
    run = Island(size=32, seed="own", heightmap=tmp_path / "hill.csv")
    assert run.heights.max() == 16 and run.ocean[0].all() and run.plan() and run.code is None
    (tmp_path / "specks.csv").write_text(
        "\n".join(",".join("9" if i % 3 == j % 3 == 0 else "0" for i in range(13)) for j in range(13))
    )
    with pytest.raises(InputError, match="too little land"):
        Island(size=16, heightmap=tmp_path / "specks.csv")
