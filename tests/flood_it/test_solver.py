"""The solver, against the plain game and brute force."""

import numpy as np
import pytest
from hypothesis import given

from game.engine.progress import unwatched
from game.flood_it.solver import EFFORTS, Effort, solve
from game.flood_it.solver.beam import search
from game.flood_it.solver.bits import pack, to_packed, to_sliced
from game.flood_it.solver.efforts import GIGA, Rung, improve
from game.flood_it.solver.layout import BitLayout
from systems.core.errors import InputError
from systems.flood_it.floods.regions import FloodState, RegionGraph
from tests.flood_it.plain_flood import EDGE_CASES, Plain, boards, quick, random_board


def start_of(board: Plain) -> FloodState:
    return FloodState(RegionGraph(*board.arrays))


@pytest.mark.parametrize(("states", "regions"), [(1, 8), (64, 64), (65, 136), (200, 72)])
def test_slicing_is_a_transposition(states: int, regions: int) -> None:
    flags = np.random.PCG64(1).random_raw((states, regions)) % 2 == 0
    sliced = to_sliced(pack(flags), regions)
    assert np.array_equal(sliced, pack(flags.T))
    assert np.array_equal(to_packed(sliced, states), pack(flags))


@quick
@given(boards(side=5, colours=4))
def test_proven_agrees_with_brute_force(board: Plain) -> None:
    solution = solve(*board.arrays, "prove")
    assert board.after(solution.moves).won
    assert solution.proven
    assert len(solution.moves) == board.fewest_moves()


def test_a_narrow_beam_misses_the_best_but_never_claims_too_high_a_floor() -> None:
    missed = 0
    for seed in range(40):
        board = random_board(8, 8, 5, seed)
        fewest = len(solve(*board.arrays, "prove").moves)
        for width in (1, 3):
            outcome = search(BitLayout(start_of(board)), width, 99, unwatched)
            assert outcome.moves is not None
            assert board.after(outcome.moves).won
            assert outcome.floor <= fewest <= len(outcome.moves)
            missed += len(outcome.moves) > fewest
    assert missed


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize("board", EDGE_CASES)
def test_the_smallest_boards(board: Plain, effort: Effort) -> None:
    solution = solve(*board.arrays, effort)
    assert board.after(solution.moves).won
    assert (len(solution.moves), solution.proven) == (board.fewest_moves(), True)


@pytest.mark.parametrize(
    ("width", "height", "colours"), [(30, 30, 6), (100, 1, 10), (100, 100, 2), (3, 60, 10)]
)
def test_large_and_oblong_boards_are_flooded(width: int, height: int, colours: int) -> None:
    board = random_board(width, height, colours, seed=1)
    assert board.after(solve(*board.arrays, "hint").moves).won


def test_a_proof_that_outgrows_its_budget_returns_the_best_found() -> None:
    board = random_board(24, 24, 6, seed=2)
    solution = improve(start_of(board), None, [Rung(width=1 << 17, work=GIGA)], unwatched)
    assert board.after(solution.moves).won
    assert not solution.proven


def test_following_the_hints_never_takes_more_moves_than_par() -> None:
    board = random_board(16, 16, 6, seed=3)
    line = solve(*board.arrays, "par").moves
    for _ in range(len(line)):
        hint = solve(*board.arrays, "hint", known=line).moves
        board, line = board.after(hint[:1]), hint[1:]
    assert board.won


def test_a_known_line_is_kept_unless_it_is_beaten() -> None:
    board = Plain(2, 2, (0, 1, 2, 3))
    for known in ((1, 2, 3), (2, 1, 3)):
        assert solve(*board.arrays, "par", known=known).moves == known
    board = random_board(6, 6, 4, seed=4)
    assert len(solve(*board.arrays, "par", known=[0, 1, 2, 3] * 12).moves) == len(
        solve(*board.arrays, "par").moves
    )


def test_a_known_line_that_is_no_solution_is_ignored() -> None:
    board = random_board(6, 6, 4, seed=4)
    assert solve(*board.arrays, "hint", known=[1]) == solve(*board.arrays, "hint")


def test_every_machine_finds_the_same_line() -> None:
    """Share codes rely on it. This board is too large to prove, so the line depends on every tie."""
    solution = solve(*random_board(20, 20, 6, seed=5).arrays, "hint")
    assert "".join(map(str, solution.moves)) == "30125252352142354314540213540"


def test_progress_only_rises_and_can_cancel() -> None:
    board = random_board(14, 14, 6, seed=6)
    shares: list[float] = []
    assert solve(*board.arrays, "par", progress=shares.append) == solve(*board.arrays, "par")
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)

    def cancel(share: float) -> None:
        if 0 < share < 1:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solve(*board.arrays, "par", progress=cancel)


def test_an_unknown_effort_is_refused() -> None:
    with pytest.raises(InputError, match="hint, par, prove"):
        solve(*EDGE_CASES[0].arrays, "best")  # type: ignore[arg-type]
