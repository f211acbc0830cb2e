import pytest

from game.api import Aboard, InputError, Island, Walker
from game.engine.keys.bindings import bindings_of
from game.island.controls import HOLD_FRAMES, Controls
from game.island.game import ISLAND
from systems.island.movement import player_cells
from tests.support import island, made_island, made_match, plateau, walk


def test_a_tap_answers_at_once_and_two_earlier_ones_are_queued():
    run = made_island()
    for _ in range(5):
        run.send(0, "right")
    places = []
    for _ in range(30):
        run.advance(1)
        places.append(run.players[0].x)
    assert places == [5] * 7 + [6] * 7 + [7] * 16


def test_a_blocked_step_is_free():
    run = made_island(players=[(1, 1)])
    run.send(0, "left")
    run.advance(1)
    run.send(0, "down")
    run.advance(1)
    assert (run.players, run.steps) == ([(1, 2)], 1)


def test_the_helicopter_can_be_taken_only_when_no_piece_is_left():
    run = made_island(players=[(7, 8)], pieces=[(9, 8)])
    walk(run, "right")
    assert run.status == "playing"
    walk(run, "right")
    assert run.pieces == []
    walk(run, "left", "left")
    assert (run.status, run.steps) == ("won", 3)


@pytest.mark.parametrize(("wait", "status"), [(359, "playing"), (360, "lost")])
def test_movement_comes_between_flooding_and_drowning(wait, status):
    heights = plateau()
    heights[1, 1] = 1
    run = made_island(heights, players=[(1, 1)])
    run.advance(wait)
    run.send(0, "right")
    run.advance(5)
    assert run.status == status


def test_a_flooded_helicopter_cannot_be_taken():
    heights = plateau()
    heights[8, 1] = 1
    run = made_island(heights, players=[(2, 8)], pieces=[], helicopter=(1, 8))
    run.advance(360)
    walk(run, "left")
    assert run.status == "playing" and run.plan() is None


def test_two_share_a_cell_and_a_score_and_both_must_be_aboard():
    run = made_island(players=[(7, 8), (6, 8)], pieces=[(7, 9)])
    walk(run, "right", "down", player=1)
    walk(run, "right", "right")
    assert run.world.query(Aboard) and run.players[0] == (8, 8) and run.status == "playing"
    walk(run, "up", "right", player=1)
    assert (run.status, run.steps) == ("won", 5)


def test_if_one_drowns_both_lose():
    heights = plateau()
    heights[1, 1] = 1
    run = made_island(heights, players=[(7, 8), (1, 1)], pieces=[])
    walk(run, "right")
    run.advance(360)
    assert run.status == "lost"


@pytest.mark.parametrize(
    ("moves", "end"),
    [
        (["up_left"], (3, 3)),
        (["up_right", "up_right"], (5, 2)),
        (["down_left", "down_right"], (4, 6)),
        (["right", "up", "up"], (6, 2)),
        (["left", "down", "down"], (2, 6)),
    ],
)
def test_on_hexagons_up_and_down_slant_toward_the_side_last_moved_to(moves, end):
    run = made_island(grid="hex")
    walk(run, *moves)
    assert run.players == [end]


def test_unknown_actions_and_players_are_refused():
    run = Island(size=16, seed="x")
    with pytest.raises(InputError, match="up_left"):
        run.send(0, "up_left")
    with pytest.raises(InputError, match="player"):
        run.send(1, "left")
    with pytest.raises(ValueError, match="read-only"):
        run.heights[0, 0] = 1


def at_the_keys(**options):
    match, controls = made_match(**options), Controls(1)
    match.sources.append(controls)
    return match, controls


def test_a_held_key_repeats_at_top_speed_but_a_slow_tap_is_one_step():
    match, controls = at_the_keys()
    controls.press(match, 0, "RIGHT", "right")
    match.advance(HOLD_FRAMES)
    assert match.run.score == 1
    match.advance(7 * 5)
    assert match.run.score == 6
    controls.release("RIGHT")
    match.advance(30)
    assert match.run.score == 6 and not match.run.world.single(Walker).queue


def test_of_two_held_keys_the_newer_wins_or_the_older_if_it_is_blocked():
    match, controls = at_the_keys(players=[(4, 3)])
    controls.press(match, 0, "RIGHT", "right")
    match.advance(1)
    controls.press(match, 0, "UP", "up")
    match.advance(7 * 5)
    assert match.run.world.geometry.xy(player_cells(match.run.world)[0]) == (8, 1)


@pytest.mark.parametrize("scheme", ISLAND.schemes, ids=lambda scheme: scheme.id)
def test_in_no_scheme_is_a_key_bound_twice(scheme):
    bound = [it.key for it in bindings_of(scheme, island().loadout.rulebook().actions.values(), {})]
    assert len({*bound, *scheme.fixed_keys}) == len(bound) + len(scheme.fixed_keys)
    expected = {
        "alone": "S B",
        "alone_hex": "A W E D X Z S B",
        "two": "W A S D PERIOD Q SLASH E",
        "two_hex": "HOME PAGEUP PAGEDOWN END A W E D X Z PERIOD S SLASH Q",
    }
    assert bound == ["UP", "LEFT", "DOWN", "RIGHT", *expected[scheme.id].split()]


def test_games_alive_together_do_not_disturb_each_other():
    alone, first, second = (Island(size=16, seed=seed) for seed in "aab")
    for _ in range(300):
        first.advance(1)
        second.advance(2)
    alone.advance(300)
    assert first.digest() == alone.digest() != second.digest()
