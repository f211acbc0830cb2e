import itertools

import numpy as np
import pytest

from game.api import AirLow, Deck, Fault, Island, Position, Quaked, Refused, Rumbled, Suit
from tests.support import follow, made_island, plateau, walk

EXTRAS = ("scuba", "engineer", "earthquakes")


def events_of(run, kind, frames):
    found = []
    for _ in range(frames):
        run.advance(1)
        found += [(run.frame, event) for event in run.world.events(kind)]
    return found


def with_suit(**options):
    run = made_island(extras=["scuba"], **options)
    run.world.query(Suit, Position)[0][2].cell = run.world.geometry.cell(*run.players[0])
    run.advance(1)
    return run


def test_a_swimmer_fetches_a_drowned_piece():
    run = with_suit(players=[(1, 8)], pieces=[(0, 8)])
    walk(run, "left")
    assert run.pieces
    walk(run, "swim", "left", "right")
    run.advance(8 * 60)
    assert not run.pieces and run.status == "playing"


def test_air_lasts_eight_seconds_with_a_warning_and_the_suit_is_then_spent():
    run = with_suit(players=[(1, 8)])
    run.send(0, "swim")
    run.send(0, "left")
    assert len(events_of(run, AirLow, 8 * 60)) == 1 and run.status == "playing"
    run.advance(1)
    assert run.status == "lost"
    run = with_suit()
    walk(run, "swim")
    run.advance(8 * 60)
    run.send(0, "swim")
    assert "suit" in events_of(run, Refused, 1)[0][1].reason


def test_a_diver_on_a_deck_needs_no_air():
    run = with_suit(players=[(1, 8)])
    run.world.add(run.world.cell_entity(run.world.geometry.cell(0, 8)), Deck(6000))
    walk(run, "swim", "left")
    run.advance(9 * 60)
    assert run.players == [(0, 8)] and run.status == "playing"


def test_each_player_has_a_suit_and_nobody_takes_two():
    run = made_island(players=[(4, 4), (9, 9)], extras=["scuba"])
    for _, _, place in run.world.query(Suit, Position):
        place.cell = run.world.geometry.cell(4, 4)
    run.advance(2)
    assert len(run.world.query(Suit)) == 1


@pytest.mark.parametrize(("grid", "block"), [("square", 25), ("hex", 19)])
def test_the_engineer_raises_the_block_to_five_feet_above_the_water(grid, block):
    heights = np.zeros((17, 17))
    heights[4, 4], heights[4, 5] = 3, 8
    run = made_island(heights, grid=grid, extras=["engineer"])
    run.advance(180)
    walk(run, "build")
    assert (~run.flooded).sum() == (~run.ocean).sum() == block
    assert sorted(run.heights[~run.flooded]) == [6] * (block - 1) + [8]


def test_building_is_refused_at_no_cost_with_no_water_and_after_two_uses():
    run = made_island(players=[(3, 3)], extras=["engineer"])
    reasons = []
    for moves in ([], ["left"], ["up"], ["right"] * 5):
        walk(run, *moves)
        run.send(0, "build")
        reasons.append([event.reason[:9] for _, event in events_of(run, Refused, 1)])
    assert reasons == [["Nothing t"], [], [], ["No builds"]]


def test_the_countdown_and_the_plan_follow_building():
    heights = plateau(2)
    heights[:, 6:8] = 0
    run = made_island(heights, players=[(5, 8)], pieces=[(9, 8)], helicopter=(10, 8), extras=["engineer"])
    assert (run.plan(), run.seconds_left) == (None, 9)
    walk(run, "build")
    assert run.seconds_left == pytest.approx(18 - 7 / 60)
    assert follow(run, run.plan()).status == "won"


def test_the_countdown_follows_building_even_if_first_read_after_the_old_end():
    run = made_island(plateau(2), players=[(1, 8)], extras=["engineer"])
    assert run.seconds_left == 9
    run.send(0, "build")
    run.advance(600)
    assert run.seconds_left == 8


@pytest.mark.parametrize("reach", ["local", "island"])
@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("shape", ["mountain", "random", "terrain"])
@pytest.mark.parametrize("size", [16, 48])
def test_every_quake_follows_a_rumble_and_visibly_changes_the_ground(size, shape, grid, reach):
    run = Island(shape, size, f"quake {grid}", grid=grid, quake_reach=reach)
    faults = [fault for _, fault in run.world.query(Fault)]
    assert len(faults) == 2
    rumbles = []
    for fault in faults:
        rumbles += events_of(run, Rumbled, fault.frame - 1 - run.frame)
        before, pad = run.heights, run.world.geometry.cell(*run.helicopter)
        ((frame, quake),) = events_of(run, Quaked, 1)
        assert (frame - 2 * 60, Rumbled(quake.cell)) in rumbles
        assert np.abs(run.heights - before).max() >= 2
        assert pad not in run.world.geometry.within(fault.ridge, 1)


def test_quakes_depend_on_the_seed_alone():
    def faults(**options):
        return [fault for _, fault in Island("mountain", 32, "fault", **options).world.query(Fault)]

    assert faults() == faults(players=2) == faults(extras=["earthquakes"], mods=["sharks"])


@pytest.mark.parametrize("extras", [it for count in range(4) for it in itertools.combinations(EXTRAS, count)])
def test_the_game_is_won_with_any_extras_left_out(extras):
    run = Island(size=20, seed="extras", extras=extras)
    names = {slot.name for slot in run.world.rules.schedule}
    assert [extra for extra in EXTRAS if extra.rstrip("s") in names] == list(extras)
    assert follow(run, run.plan()).status == "won"
