"""The review of a game, against brute force."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.flood_it.solver import Verdict, review, solve, verdicts
from tests.flood_it.plain_flood import Plain, boards, quick, random_board, terrain_boards


@quick
@given(boards(side=4, colours=4) | terrain_boards(side=4, colours=4), st.lists(st.integers(0, 3), max_size=6))
def test_verdicts_agree_with_brute_force(board: Plain, moves: list[int]) -> None:
    for played, verdict in zip(moves, review(*board.arrays, moves), strict=True):
        fewest = board.fewest_moves()
        cost = 1 + board.after([played]).fewest_moves() - fewest
        assert (verdict.played, verdict.remaining, verdict.cost, verdict.proven) == (
            played,
            fewest,
            cost,
            True,
        )
        if cost and not board.won:
            assert verdict.better is not None
            assert board.after([verdict.better]).fewest_moves() == fewest - 1
        else:
            assert verdict.better is None
        board = board.after([played])


def test_a_wasted_move_is_named_with_the_better_colour() -> None:
    assert review(*Plain(3, 1, (0, 1, 2)).arrays, [2, 1, 2]) == [
        Verdict(played=2, better=1, cost=1, remaining=2, proven=True),
        Verdict(played=1, better=None, cost=0, remaining=2, proven=True),
        Verdict(played=2, better=None, cost=0, remaining=1, proven=True),
    ]


def test_the_best_line_costs_nothing() -> None:
    board = random_board(12, 12, 6, seed=1)
    moves = solve(*board.arrays, "prove").moves
    assert [verdict.cost for verdict in review(*board.arrays, moves)] == [0] * len(moves)


@pytest.mark.parametrize("searched_regions", [1, 1000, 10**6])
def test_a_starved_review_still_adds_up(monkeypatch: pytest.MonkeyPatch, searched_regions: int) -> None:
    monkeypatch.setattr(verdicts, "REVIEW_WORK", 1)
    monkeypatch.setattr(verdicts, "SEARCHED_REGIONS", searched_regions)
    board = random_board(16, 16, 6, seed=2)
    opening = [0, 1, 2, 3, 4, 5]
    moves = [*opening, *solve(*board.after(opening).arrays, "par").moves]
    shares: list[float] = []
    judged = review(*board.arrays, moves, known=opening * 40, progress=shares.append)
    assert {verdict.cost for verdict in judged} <= {0, 1}
    assert sum(verdict.cost for verdict in judged) == len(moves) - judged[0].remaining
    assert all((verdict.better is None) == (verdict.cost == 0) for verdict in judged)
    assert all(verdict.better != verdict.played for verdict in judged)
    assert not judged[0].proven
    assert shares == sorted(shares)
