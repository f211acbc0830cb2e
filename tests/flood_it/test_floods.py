"""Coordinates, the flood algorithms and their time trials."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageColor

from game.flood_it.time_trials import CURVES, NO_FIT, best_fit, run_trials
from game.flood_it.trials_graph import GREY, RED, save_graph
from systems.core.errors import InputError
from systems.core.geometry import Coordinate, Geometry
from systems.flood_it.floods import ALGORITHMS, GameFlood
from tests.flood_it.plain_flood import EDGE_CASES, Plain, boards, quick


def test_equal_coordinates_are_one_key() -> None:
    names = {Coordinate(x, y): (x, y) for x in range(30) for y in range(30)}
    assert len(names) == 900
    assert names[Geometry(30, 30).xy(32)] == (2, 1)
    assert hash(Coordinate(2, 1)) == hash(Coordinate(2, 1)) != hash(Coordinate(1, 2))


@pytest.mark.parametrize(("width", "height"), [(1, 1), (5, 1), (1, 5), (4, 3)])
def test_neighbours_are_one_step_away_and_inside_the_board(width: int, height: int) -> None:
    everywhere = [Coordinate(x, y) for x in range(width) for y in range(height)]
    for here in everywhere:
        expected = [there for there in everywhere if abs(there.x - here.x) + abs(there.y - here.y) == 1]
        assert sorted(here.neighbours(Geometry(width, height))) == expected


def check_every_algorithm(board: Plain, moves: list[int]) -> None:
    # The tiles are read-only, so an algorithm that wrote to them would raise.
    floods = [algorithm(board.tiles, board.geometry) for algorithm in ALGORITHMS.values()]
    for colour in [board.colours[0], *moves]:
        before, board = board.region(), board.after([colour])
        for flood in floods:
            assert flood.region() == sorted(before)
            assert sorted(flood.flood(colour)) == sorted(board.region() - before)
            assert flood.fully_flooded == board.won


@quick
@given(boards(side=8, colours=5), st.lists(st.integers(0, 5), max_size=12))
def test_algorithms_agree_with_the_plain_game(board: Plain, moves: list[int]) -> None:
    check_every_algorithm(board, [*moves, *range(5), *range(5)])


@pytest.mark.parametrize("board", EDGE_CASES)
def test_algorithms_on_the_smallest_boards(board: Plain) -> None:
    check_every_algorithm(board, [*board.colours, 7])


@pytest.mark.parametrize("name", CURVES)
def test_each_curve_is_recognised_whatever_its_overhead(name: str) -> None:
    sizes = range(1, 31)
    assert best_fit(sizes, list(5 + 0.3 * CURVES[name](np.array(sizes, float)))) == name


def test_two_sizes_fit_nothing() -> None:
    assert best_fit([3, 4], [1.0, 2.0]) == NO_FIT


def test_trials_time_every_algorithm_and_are_graphed(tmp_path: Path) -> None:
    trials = run_trials(1, 4, repeats=2)
    assert trials.sizes == (1, 2, 3, 4)
    assert {name: len(times) for name, times in trials.seconds.items()} == dict.fromkeys(ALGORITHMS, 4)
    assert set(trials.fits.values()) <= set(CURVES)
    assert ALGORITHMS[trials.used] is GameFlood
    assert pickle.loads(pickle.dumps(trials)) == trials
    save_graph(trials, tmp_path / "results.png")
    with Image.open(tmp_path / "results.png") as picture:
        assert picture.size == (1280, 720)
        pixels = np.asarray(picture.convert("RGB"))
    for colour in (RED, GREY):
        assert (pixels == ImageColor.getrgb(colour)).all(axis=2).sum() > 500


@pytest.mark.parametrize(("first", "last", "repeats"), [(0, 5, 1), (6, 5, 1), (1, 101, 1), (1, 5, 0)])
def test_trials_refuse_impossible_options(first: int, last: int, repeats: int) -> None:
    with pytest.raises(InputError):
        run_trials(first, last, repeats)
