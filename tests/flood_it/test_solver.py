"""The solver, against the plain game and brute force."""

import numpy as np
import pytest
from hypothesis import given

from game.engine.progress import unwatched
from game.flood_it.solver import EFFORTS, Effort, dominance, efforts, proves_best, solve
from game.flood_it.solver.beam import search
from game.flood_it.solver.bits import pack, to_packed, to_sliced
from game.flood_it.solver.ladders import GIGA, Rung
from game.flood_it.solver.layout import BitLayout
from game.flood_it.solver.lines import trimmed
from game.flood_it.solver.sweep import Sweeper
from systems.core.errors import InputError
from systems.flood_it.floods.regions import FloodState, RegionGraph
from tests.flood_it.plain_flood import EDGE_CASES, Plain, boards, floodable, quick, random_board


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


@pytest.mark.parametrize("has_terrain", [False, True])
def test_a_narrow_search_misses_the_best_but_never_claims_too_high_a_floor(has_terrain: bool) -> None:
    """These boards are too large for brute force, so the judge is a wide beam, which prunes far less."""
    missed = set()
    for seed in range(20):
        board = random_board(8, 8, 5, seed)
        board = floodable(board, 100 * seed) if has_terrain else board
        position = start_of(board)
        layout = BitLayout(position)
        fewest = search(layout, 9999, 99, unwatched).floor
        sweeper, ceiling = Sweeper(position, layout), 99
        for width in (1, 3, 9999):
            sweep = sweeper.sweep(width, ceiling, unwatched)
            beam = search(layout, width, 99, unwatched) if width == 1 else None
            for name, found in (("sweep", sweep), ("beam", beam)):
                if found and found.moves:
                    assert board.after(found.moves).won
                    assert found.floor <= fewest <= len(found.moves)
                    missed |= {name} if len(found.moves) > fewest else set()
            ceiling = len(sweep.moves) if sweep.moves else ceiling
        assert sweep.floor == ceiling == fewest
    assert missed == {"sweep", "beam"}


def test_a_sweep_finds_the_same_line_in_many_batches_as_in_one(monkeypatch: pytest.MonkeyPatch) -> None:
    board = random_board(14, 14, 8, seed=902)  # its best line is not among the first 64 states
    position = start_of(board)
    in_one = Sweeper(position, BitLayout(position)).sweep(400, 99, unwatched)
    monkeypatch.setattr("game.flood_it.solver.sweep.BATCH_WORDS", 1)
    in_many = Sweeper(position, BitLayout(position)).sweep(400, 99, unwatched)
    assert in_many == in_one


def test_a_sweep_that_stops_short_claims_no_more_than_is_so() -> None:
    board = random_board(14, 14, 6, seed=6)
    fewest, position = len(solve(*board.arrays, "prove").moves), start_of(board)
    found = Sweeper(position, BitLayout(position)).sweep(8, fewest + 1, unwatched, all_or_nothing=True)
    assert found.moves is None
    assert found.floor <= fewest


@pytest.mark.parametrize("count", [1, 100, 130, 2500])
def test_a_state_is_dropped_exactly_when_an_earlier_one_covers_it(count: int) -> None:
    unflooded = np.ones((count, 150), np.bool_)
    unflooded[:, ::5] = np.random.PCG64(count).random_raw((count, 30)) % 2 == 0
    unflooded[-1] = unflooded[0]
    expected = [at for at, row in enumerate(unflooded) if unflooded[:at, ~row].any(axis=1).all()]
    assert dominance.uncovered(pack(unflooded), count, lambda: None).tolist() == expected
    some = dominance.uncovered(pack(unflooded), 10, lambda: None).tolist()
    assert some == expected[: max(10, len(some))]


@pytest.mark.parametrize(("side", "colours"), [(14, 8), (18, 6)])
def test_boards_past_the_default_are_proven(side: int, colours: int) -> None:
    board = random_board(side, side, colours, seed=1)
    solution = solve(*board.arrays, "prove")
    assert solution.proven
    assert board.after(solution.moves).won


def test_only_a_shortest_line_is_proven_best() -> None:
    board = random_board(10, 10, 5, seed=1)
    best = solve(*board.arrays, "prove").moves
    longer = trimmed(start_of(board), [0, 1, 2, 3, 4] * 20)
    assert longer is not None
    assert proves_best(*board.arrays, best)
    assert not any(proves_best(*board.arrays, line) for line in (longer, best[:-1], (best[0], *best), ()))
    assert proves_best(*EDGE_CASES[0].arrays, ())


def test_a_hopeless_proof_is_not_begun(monkeypatch: pytest.MonkeyPatch) -> None:
    board = random_board(100, 100, 10, seed=1)
    line = trimmed(start_of(board), [*range(10)] * 200)
    assert line is not None
    monkeypatch.delattr(Sweeper, "sweep")
    assert not proves_best(*board.arrays, line)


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


def test_a_proof_that_outgrows_its_budget_returns_the_best_found(monkeypatch: pytest.MonkeyPatch) -> None:
    plan = efforts.Plan([Rung(64, GIGA), Rung(1 << 16, GIGA)], [Rung(16, GIGA)])
    monkeypatch.setitem(EFFORTS, "prove", plan)
    board = random_board(24, 24, 6, seed=2)
    solution = solve(*board.arrays, "prove")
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
    """This board is too large to prove, so the line depends on every tie."""
    solution = solve(*random_board(20, 20, 6, seed=5).arrays, "hint")
    assert "".join(map(str, solution.moves)) == "30125252352142354314540213540"


@pytest.mark.parametrize(
    ("board", "line"),
    [
        (random_board(20, 20, 6, seed=2), "0421043030342532310514231450"),
        (random_board(14, 14, 10, seed=1), "6756804312674062154312560789"),
        (random_board(20, 20, 8, seed=1, grid="king"), "6242606506275213046"),
        (random_board(18, 18, 8, seed=1), "54312626346512043576042716305"),
    ],
)
def test_par_is_what_it_was_when_the_first_share_codes_were_made(board: Plain, line: str) -> None:
    """A code's move limit follows from par, proven or not. The lines are those of that release."""
    assert "".join(map(str, solve(*board.arrays, "par").moves)) == line


@pytest.mark.parametrize("effort", ["par", "prove"])
def test_progress_only_rises_and_can_cancel(effort: Effort) -> None:
    board = random_board(14, 14, 6, seed=6)
    shares: list[float] = []
    assert solve(*board.arrays, effort, progress=shares.append) == solve(*board.arrays, effort)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)

    def cancel(share: float) -> None:
        if 0 < share < 1:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solve(*board.arrays, effort, progress=cancel)


def test_an_unknown_effort_is_refused() -> None:
    with pytest.raises(InputError, match="hint, par, prove"):
        solve(*EDGE_CASES[0].arrays, "best")  # type: ignore[arg-type]
