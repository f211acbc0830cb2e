"""Par, hints and the review under mods that change the rules."""

import json
from pathlib import Path

import pytest

from game.api import FloodIt, Tiles, load
from game.engine.progress import unwatched
from game.flood_it import generation
from game.flood_it.jobs import verdicts_on, whole_line, with_proof
from tests.flood_it.tile_mods import EVERY_MOVE, TILE_MODS, wins_within

SAMPLES = Path(__file__).parents[1] / "samples"
IDEAS = ("outline", "rocks", "wild_tiles", "locks")


@pytest.fixture
def board_mod(write_mod):
    return lambda body, name="tile": write_mod(name, body, 'games = ["flood_it"]')


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(generation, "PAR_WORK", 150_000)


def won_by_hints(puzzle):
    while puzzle.status == "playing":
        assert puzzle.flood(puzzle.suggest())
    return puzzle.status == "won"


@pytest.mark.parametrize("name", [*TILE_MODS, "bombs"])
def test_a_proven_par_is_the_fewest_moves_of_all_games(board_mod, name):
    mod = board_mod(TILE_MODS[name], name) if name in TILE_MODS else name
    size, differs = (5, 3), False
    for seed, grid in enumerate(["square", "hex"] * 2):
        puzzle = FloodIt(size, 3, seed, "hard", mods=[mod], grid=grid)
        assert puzzle.proven and not puzzle.par_note and not wins_within(puzzle, puzzle.par - 1)
        assert won_by_hints(puzzle) and puzzle.moves == puzzle.par
        differs |= puzzle.par != FloodIt(size, 3, seed, grid=grid).par
    assert differs


@pytest.mark.usefixtures("little_work")
@pytest.mark.parametrize(("grid", "others"), [("square", []), ("hex", []), ("square", ["diagonals"])])
def test_among_every_idea_par_wins_and_is_no_worse_than_the_solvers_line(grid, others):
    board = {"size": 10, "colors": 5, "seed": "ideas", "grid": grid, "ideas": IDEAS}
    puzzle, plain = FloodIt(**board, mods=["bombs", *others]), FloodIt(**board, mods=others)
    assert not puzzle.proven and "too many lines to try" in puzzle.par_note
    assert won_by_hints(puzzle) and puzzle.moves == puzzle.par <= plain.par


def test_the_window_proves_a_par_only_if_it_is_the_fewest(board_mod):
    puzzle = FloodIt((5, 3), 3, 0, mods=[board_mod(TILE_MODS["mine"])])
    best, saved = puzzle.world.start.par, puzzle._match.position()
    longer = next(
        it
        for c in range(3)
        if (it := generation.par_by(puzzle._run, [c, *[0, 1, 2] * 5])) and it.score > best.score
    )
    assert with_proof(saved, best, unwatched).proven and not with_proof(saved, longer, unwatched).proven


def test_hints_and_the_review_know_the_mods_rules(board_mod):
    """With no mod, 1 is the only good first move. Here it springs a trap, unless 2 has been poured."""
    trap = EVERY_MOVE + "    if world.frame == 1 and event.colour == 1: recolour(world, [2, 3, 4], [2, 0, 2])"
    puzzle = FloodIt(board="6x1:012222", difficulty="zen", mods=[board_mod(trap)])
    assert (puzzle.solution, puzzle.proven) == ([2, 1, 2], True)
    assert puzzle.flood(1) and won_by_hints(puzzle) and puzzle.moves == 4
    verdicts = verdicts_on(puzzle._match.saved(1), unwatched)
    assert [(it.cost, it.better, it.remaining, it.proven) for it in verdicts] == [
        (1, 2, 3, True),
        *((0, None, left, True) for left in (3, 2, 1)),
    ]


def test_the_review_marks_the_move_that_lost(board_mod):
    puzzle = FloodIt(board="5x1:01112", mods=[board_mod(TILE_MODS["mine"])])
    assert puzzle.par == 5 and puzzle.flood(1) and puzzle.flood(2) and puzzle.status == "lost"
    assert [it.is_dead_end for it in verdicts_on(puzzle._match.saved(1), unwatched)] == [False, True]


KEY = "def setup(mod):\n    mod.add_action('zap', key='Z')\n    mod.on(Action, lambda world, event: None)"
WALL = "def setup(mod):\n    mod.on_start(lambda world: world.add(world.cell_entity(2), Rock()))\n"


@pytest.mark.parametrize(
    ("body", "par", "words"),
    [
        (KEY, 3, "a mod's key may do better"),
        (EVERY_MOVE + "    tiles.moves -= 2 * (world.frame == 3)", 1, "a mod changes the score"),
        ("def setup(mod):\n    mod.add_score(lambda world, team: -2)", 1, "a mod changes the score"),
        (EVERY_MOVE + "    world.lose('No.')", None, "no line that was tried wins with 'tile' on"),
        (WALL, None, "because the water can never reach a tile"),
        (WALL + "    mod.on(Won, print)", None, "at the start the water can never reach a tile"),
    ],
)
def test_a_missing_par_or_proof_is_explained_and_the_limit_lets_par_win(board_mod, body, par, words):
    puzzle = FloodIt(board="4x1:0101", difficulty="hard", mods=[board_mod(body)])
    assert (puzzle.par, puzzle.proven) == (par, False) and words in puzzle.par_note
    assert par is None or (won_by_hints(puzzle) and puzzle.moves == par)


LATE_THAW = """
def setup(mod):
    mod.on_start(lambda world: world.add(world.cell_entity(3), MARK()))
    mod.on(Absorbed, lambda world, _: world.frame == 6 and world.remove(world.cell_entity(3), MARK))
    mod.add_objective(MARK, lambda world, tile, team: False)
"""


@pytest.mark.parametrize("mark", ["Rock", "Sealed"])
def test_moves_are_taken_while_only_a_mods_tile_is_dry(board_mod, mark):
    puzzle = FloodIt(2, 3, "thaw", mods=[board_mod(LATE_THAW.replace("MARK", mark))])
    assert puzzle.par == 6
    for _ in range(5):
        assert puzzle.flood((puzzle.tiles[0, 0] + 1) % 3)
    assert puzzle.world.single(Tiles).region.tolist() == [True, True, True, False]
    assert puzzle.fully_flooded == (mark == "Rock")
    assert won_by_hints(puzzle) and puzzle.suggest() is None and not any(map(puzzle.flood, range(3)))


def test_a_hint_is_kept_after_a_mods_key(board_mod):
    puzzle = FloodIt(board="4x1:0101", mods=[board_mod(KEY)])
    puzzle.send("zap")
    assert whole_line(puzzle._match.position(), [], unwatched) == ["zap", "1", "0", "1"]


def test_a_mod_that_fails_off_the_solvers_line_still_plays_and_is_warned_of(board_mod):
    puzzle = FloodIt(board="4x1:0121", mods=[board_mod(EVERY_MOVE + "    event.cells[0]")])
    assert (puzzle.par, puzzle.proven) == (3, False) and won_by_hints(puzzle)
    assert "tile.py, line 10" in puzzle.world.rules.warnings[0][1]


def test_a_mod_that_cannot_act_in_play_keeps_the_solvers_proof_and_the_older_code(board_mod):
    body = "def setup(mod):\n    mod.add_card(lambda world: None)\n    mod.on(Collected, print)"
    puzzle, plain = FloodIt(10, seed="a", mods=[board_mod(body)]), FloodIt(10, seed="a")
    assert puzzle.proven and puzzle.solution == plain.solution and puzzle.code[:14] == plain.code[:14]


@pytest.mark.parametrize("sample", json.loads((SAMPLES / "modded-board-codes.json").read_text("utf-8")))
def test_a_code_keeps_the_par_and_the_limit_of_its_version(sample):
    puzzle = load(sample["code"], [SAMPLES / "mods-1" / "star.py"])
    assert (puzzle.par, puzzle.limit) == (sample["par"], sample["limit"])
