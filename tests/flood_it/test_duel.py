import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.flood_it.duel import Waters
from game.api import Duel, FloodIt, InputError, load
from game.bench.duels import GRABBER, duelled
from game.engine.match import Match
from game.engine.mode import Recipe
from game.flood_it.duel.position import BarePosition, Board
from game.flood_it.duel.search import Search
from game.modes import MODES
from game.storage.run_files import encode_run
from tests.flood_it.plain_duel import PlainDuel

SHAPES = [(5, 5, 4, "square"), (7, 5, 6, "square"), (8, 8, 10, "square"), (5, 6, 4, "hex"), (7, 8, 6, "hex")]
shapes, seeds = st.sampled_from(SHAPES), st.integers(0, 1)


@cache
def board(shape, seed=0):
    return Match.begin(
        Recipe(
            MODES["duel"], dict(zip(("width", "height", "colours", "grid"), shape, strict=True)), str(seed)
        )
    )


def fresh(shape, seed=0):
    duel = Duel._around(board(shape, seed).again())
    return duel, PlainDuel(duel.tiles.tolist(), shape[3])


def bits_of(duel):
    start = duel.world.start
    return Board(duel.world.geometry, start.ground, start.origin.options["colours"])


@settings(max_examples=30)
@given(shapes, seeds, st.integers(0, 1000), st.sampled_from([0, 0.5, 0.9]))
def test_the_rules_and_the_computers_picture_of_them_agree_with_a_plain_duel(shape, seed, luck, stalling):
    (duel, plain), pick = fresh(shape, seed), random.Random(luck)
    bits = bits_of(duel)
    while not plain.is_over:
        assert (duel.status, duel.turn, duel.winner) == ("playing", plain.turn, None)
        assert duel.allowed == sorted(set(range(shape[2])) - plain.barred)
        assert duel.scores == [len(it) for it in plain.safe]
        colour = pick.randrange(shape[2])
        if pick.random() < stalling:
            colour = min(duel.allowed, key=lambda it: len(plain.gain(it)))
        foreseen = bits.moves(bits.position(BarePosition.of(duel.world))).get(colour)
        assert duel.flood(colour) == plain.flood(colour) == bool(foreseen)
        assert [duel.tiles.tolist(), duel.owners.tolist()] == plain.rows()
        if foreseen and plain.is_over:
            assert bits.margin(foreseen) == duel.scores[duel.turn] - duel.scores[1 - duel.turn]
        elif foreseen:
            assert foreseen == bits.position(BarePosition.of(duel.world)) and bits.margin(foreseen) is None
    assert (duel.winner, duel.status) == (plain.winner, "lost" if plain.winner is None else "won")
    assert not duel.allowed and not any(duel.flood(colour) for colour in range(shape[2]))


@pytest.mark.parametrize("shape", SHAPES)
def test_players_who_drag_it_out_as_long_as_they_can_still_come_to_an_end(shape):
    duel, plain = fresh(shape)
    for _ in range(6 * shape[0] * shape[1]):
        if duel.status == "playing":
            gains = {colour: len(plain.gain(colour)) for colour in duel.allowed}
            colour = min(gains, key=lambda it: (plain.idle == 5 and not gains[it], gains[it]))
            assert duel.flood(colour) and plain.flood(colour)
    assert duel.status != "playing"


def test_six_moves_that_take_nothing_end_it_as_it_stands():
    duel, plain = fresh(SHAPES[2])
    while duel.status == "playing":
        colour = next(it for it in duel.allowed if not plain.gain(it))
        assert duel.flood(colour) and plain.flood(colour)
    assert (duel.moves, duel.winner, duel.scores[0]) == (6, 1, 1)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_player_who_only_blocks_can_hold_the_other_up_for_one_move_at_most(shape):
    (duel, plain), gains = fresh(shape), []
    while duel.status == "playing":
        plain.turn = 1
        colour = max(duel.allowed, key=lambda it: len(plain.gain(it)))
        gains += [len(plain.gain(colour))] * duel.turn
        plain.turn = duel.turn
        assert duel.flood(colour) and plain.flood(colour)
    assert len(gains) > 1 and all(gains[it] or gains[it + 1] for it in range(len(gains) - 1))


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_boards_halves_are_alike_but_for_the_second_players_head_start(shape, seed):
    duel, plain = fresh(shape, seed)
    tiles, is_dry = duel.tiles, (duel.owners == -1) & (duel.owners[::-1, ::-1] == -1)
    assert np.array_equal(tiles[is_dry], tiles[::-1, ::-1][is_dry]) and len(plain.barred) == 2
    assert duel.scores in ([1, 2], [1, 3]) and not any(map(plain.gain, plain.barred))
    geometry = duel.world.geometry
    assert np.array_equal(geometry.distances(0), geometry.distances(geometry.cells - 1)[::-1])


def test_alpha_beta_values_its_moves_as_a_full_search_does(monkeypatch):
    def full(position, depth):
        if not depth:
            return bits.lead(position)
        return max(-full(it, depth - 1) for it in bits.moves(position).values())

    monkeypatch.setattr("game.flood_it.duel.search.DEEPEST", depth := 4)
    duel, _ = fresh(SHAPES[4])
    bits = bits_of(duel)
    while duel.status == "playing" and BarePosition.of(duel.world).idle_moves < 2:
        moves = bits.moves(bits.position(BarePosition.of(duel.world)))
        values = {colour: -full(it, depth - 1) for colour, it in moves.items()}
        best = max(values, key=values.get)
        assert Search(bits, 10_000).sound_moves(moves, 20) == {
            colour: value for colour, value in values.items() if value >= values[best] - 20
        }
        duel.flood(best)
    assert duel.moves > 5


@pytest.mark.parametrize("pair", [("hard", GRABBER), ("normal", "easy")])
def test_the_better_player_wins_most_from_either_seat(pair):
    boards = [board((14, 14, 6, "square"), seed) for seed in range(3)]
    for seat, players in enumerate((pair, pair[::-1])):
        assert [duelled(it, players).winner for it in boards].count(seat) >= 2


def test_a_computer_answers_at_once_and_an_undo_takes_back_both_turns():
    duel = Duel(size=6, colors=5, seed="abc", computers={0: "easy"})
    assert (duel.moves, duel.turn, duel.undo()) == (1, 1, False)
    before, colour = duel.digest(), duel.allowed[0]
    assert not duel.flood(duel.tiles[0, 0]) and not duel.flood(duel.tiles[-1, -1]) and duel.digest() == before
    assert duel.flood(colour) and (duel.moves, duel.turn) == (3, 1)
    after = duel.digest()
    assert duel.undo() and duel.digest() == before
    assert duel.flood(colour) and duel.digest() == after


def test_two_computers_play_it_out_and_always_alike():
    first, second = (Duel("6x8", 5, "abc", {0: "normal", 1: "easy"}, "hex") for _ in range(2))
    assert first.status != "playing" and first.digest() == second.digest()


def test_a_save_and_a_code_open_as_a_duel(tmp_path):
    duel = Duel(size=(7, 6), seed="abc", grid="hex", computers={1: "normal"})
    begun = duel.digest()
    duel.flood(duel.allowed[0])
    duel.save(tmp_path / "duel.json")
    again = load(tmp_path / "duel.json")
    assert isinstance(again, Duel) and again.digest() == duel.digest() and load(duel.code).digest() == begun
    again.seat({1: "normal"})
    while duel.status == "playing":
        assert again.flood(duel.allowed[-1]) and duel.flood(duel.allowed[-1])
    assert (again.digest(), again.winner) == (duel.digest(), duel.winner)


@pytest.mark.parametrize("damage", ["no waters", "a third owner", "too few owners", "another mode's"])
def test_a_damaged_save_is_refused(damage, tmp_path):
    match = board(SHAPES[0]).again()
    world = match.run.world
    if damage == "no waters":
        world.remove(world.board, Waters)
    elif damage == "a third owner":
        world.single(Waters).owners[7] = 2
    elif damage == "too few owners":
        world.single(Waters).owners = world.single(Waters).owners[1:]
    saved = replace(FloodIt(5, 4)._match.saved(), mode=match.mode) if "mode" in damage else match.saved()
    (tmp_path / "duel.json").write_bytes(encode_run(saved))
    with pytest.raises(InputError, match="damaged"):
        load(tmp_path / "duel.json")


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"size": 4}, "from 5 to 30"),
        ({"size": "big"}, "from 5 to 30"),
        ({"colors": 3}, "from 4 to 10"),
        ({"size": 5, "grid": "hex"}, "even height"),
        ({"size": 5, "computers": {1: "brutal"}}, "easy, normal, hard"),
        ({"size": 5, "computers": {2: "easy"}}, "player"),
        ({"size": 5, "computers": ["easy"]}, "a level for each player"),
    ],
)
def test_what_makes_no_duel_is_refused_in_words(choices, words):
    with pytest.raises(InputError, match=words):
        Duel(**choices)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--mod diagonals", "takes no mods"),
        ("--computer best", "level"),
        ("--grid hex --size 7", "even height"),
    ],
)
def test_the_command_refuses_before_any_window_opens(floodline, flags, words):
    status, _, errors = floodline("duel", *flags.split())
    assert status == 2 and words in errors


def test_verify_says_who_won(floodline, tmp_path):
    duel = Duel(size=6, seed="abc", computers={0: "easy", 1: "hard"})
    duel.save(path := tmp_path / "duel.json")
    status, output, _ = floodline("verify", path)
    assert status == 0 and f"The verdict: Player {duel.winner + 1} won" in output


def test_the_benchmark_plays_every_pair_from_both_seats(floodline):
    status, output, _ = floodline("bench", "duels", "--count", 4, "--size", 5, "--colours", 4)
    rows = [line.split()[:3] for line in output.splitlines()]
    assert status == 0 and ["hard", "hard", "4"] in rows
    assert ["hard", GRABBER, "1"] in rows and [GRABBER, "hard", "1"] in rows
