import pytest

from game.api import FloodIt, load
from game.bench.board_bots import Grabber
from game.flood_it.curve import medal_limits, move_limit
from game.flood_it.hints import board_of
from game.flood_it.presets import PRESETS
from tests.flood_it.plain_flood import random_board

RELEASE_1 = {
    "0203-RQKW-3PN9-EFJS": (20, 22),
    "00KR-WQKW-3PN9-T33P": (9, 14),
    "0372-QQKW-3PN9-BTHG": (20, 20),
}
"""Codes as release 1 gave them, with their par and limit there."""


@pytest.mark.parametrize(("difficulty", "limit"), [("relaxed", 5), ("normal", 4), ("hard", 3), ("zen", None)])
def test_a_short_game_has_few_moves_to_spare(difficulty, limit):
    puzzle = FloodIt(board="4x1:0101,9", difficulty=difficulty)
    assert (puzzle.par, puzzle.proven, puzzle.limit) == (3, True, limit)


def test_limits_and_medals_keep_their_order_and_never_shrink_as_par_grows():
    before = [0] * 4
    for par in range(400):
        gold, silver = medal_limits(par).values()
        normal, relaxed = move_limit(par, "normal"), move_limit(par, "relaxed")
        assert move_limit(par, "hard") == par <= gold < silver <= normal < relaxed
        assert silver < normal or par < 14, "bronze can be earned on normal"
        spare = [limit - par for limit in (gold, silver, normal, relaxed)]
        assert all(now >= then for now, then in zip(spare, before, strict=True))
        before = spare


@pytest.mark.parametrize("preset", ["quick", "classic"])
def test_looking_two_moves_ahead_mostly_wins(preset):
    width, height, colours = PRESETS[preset]
    puzzles = [FloodIt((width, height), colours, f"curve {number}") for number in range(40)]
    games = [(it.par, Grabber(*board_of(it._run)).moves_taken(2)) for it in puzzles]
    wins = {
        difficulty: sum(moves <= move_limit(par, difficulty) for par, moves in games)
        for difficulty in ("relaxed", "normal", "hard")
    }
    assert wins["hard"] < 20 < wins["normal"] < 36 <= wins["relaxed"]


@pytest.mark.parametrize("seed", range(6))
def test_the_bot_that_sees_to_the_end_is_perfect_and_one_that_sees_a_move_takes_the_most(seed):
    board = random_board(4, 3, 3, seed)
    assert Grabber(*board.arrays).moves_taken(6) == board.fewest_moves()
    taken, moves = Grabber(*(board := random_board(7, 7, 4, seed)).arrays).moves_taken(1), 0
    while not board.won:
        board, moves = max((board.after([it]) for it in range(4)), key=lambda it: len(it.region())), moves + 1
    assert taken == moves


@pytest.mark.parametrize("code", RELEASE_1)
def test_a_version_1_code_keeps_its_limit_through_a_save_and_is_shared_as_it_came(code, tmp_path):
    load(code).save(tmp_path / "save.json")
    for puzzle in (load(code), load(tmp_path / "save.json")):
        assert (puzzle.par, puzzle.limit, puzzle.code) == (*RELEASE_1[code], code)


def test_a_new_code_is_as_short_and_has_the_same_tiles_with_the_new_limit():
    new, old = FloodIt(seed="kept"), load(next(iter(RELEASE_1)))
    assert len(new.code) == len(old.code) and new.code != old.code
    assert (new.tiles == old.tiles).all() and load(new.code).limit == new.limit > old.limit


def test_a_version_1_game_keeps_its_medals():
    def medal_two_over_par(puzzle):
        for _ in range(2):
            tiles = puzzle.tiles
            puzzle.flood(next(it for it in range(6) if it not in (tiles[0, 0], tiles[0, 1], tiles[1, 0])))
        for colour in puzzle._run.start.par.solution:
            puzzle.flood(colour)
        assert puzzle.moves == puzzle.par + 2
        return puzzle._match.medal

    assert medal_two_over_par(load(list(RELEASE_1)[1])) == "silver"
    assert medal_two_over_par(FloodIt(6, 6, "kept", "relaxed")) == "bronze"
