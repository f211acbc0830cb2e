import pytest

from game.api import (
    Castaway,
    Floundering,
    InputError,
    Notice,
    Refused,
    Rescued,
    Sailing,
    Sunken,
    SwimGear,
    Swimming,
    Tool,
    Vessel,
    load,
    tool_change,
)
from tests.shoals import cells_with, do, drawn, held


@pytest.fixture(params=["square", "hex"])
def grid(request):
    return request.param


def x_of(island, player=0):
    return island.players[player].x


def feet(island):
    return island.heights[0].round().astype(int).tolist()


def wet(island):
    return island.flooded[0].nonzero()[0].tolist()


def until(island, frame):
    island.advance(frame - island.frame)
    return island


def refusal(island, action):
    island.send(0, action)
    island.advance()
    return [it.reason for it in island.world.events(Refused)]


def test_the_tide_pauses_surges_ebbs_and_rises_past_its_table(grid):
    island = drawn("0 1 4 2 7 20P 20H", grid, "0:2 1:2 2:8 3:3")
    levels = {frame: until(island, frame).water_level for frame in (0, 69, 70, 120, 131, 132, 180, 299, 300)}
    assert levels == {0: 2, 69: 2, 70: 3, 120: 8, 131: 8, 132: 7, 180: 3, 299: 3, 300: 4}


def test_an_ebb_dries_the_high_ground_and_leaves_a_lake(grid):
    island = drawn("0 1 4 2 7 20P 20H", grid, "0:3 1:8 2:3")
    assert [wet(until(island, frame)) for frame in (0, 60, 120)] == [[0, 1], [0, 1, 2, 3, 4], [0, 1, 3]]


@pytest.mark.parametrize(
    "table",
    ["", "high", "0:1 2", "0:-1", "0:1.5", "1:4", "0:1 5:2 5:3", "0:1 9:2 4:3", "0:1 3601:2", "0:2001"],
)
def test_a_bad_tide_table_is_refused(table):
    with pytest.raises(InputError, match="a tide table"):
        drawn("0 4P 4H", tide=table)


@pytest.mark.parametrize(("table", "seconds"), [("0:0 1:9 2:0 3:9", 3), ("0:2 60:2 61:2000", 60)])
def test_the_countdown_looks_past_a_drowning_that_ebbs_and_past_a_long_pause(table, seconds):
    assert drawn("0 8P 8H", tide=table).seconds_left == pytest.approx(seconds, abs=0.1)


def test_four_feet_can_be_climbed_and_any_drop_jumped(grid):
    island = drawn("3 12 16P 20 25 25H", grid)
    assert x_of(do(island, "right right")) == 3
    assert x_of(do(island, "left left left right")) == 0


def test_walking_into_a_cliff_tells_its_height(grid):
    island = drawn("12 12P 18.5 25H", grid)
    island.send(0, "right")
    island.advance()
    assert [it.text for it in island.world.events(Notice)] == ["This cliff is 7 ft. You can climb 4."]


@pytest.mark.parametrize("way", ["swim right", "right"], ids=["suit", "raft"])
def test_the_rising_sea_lifts_a_swimmer_or_a_raft_up_a_cliff(grid, way):
    island = drawn(f"5P 5U {'0' if 'swim' in way else '0R'} 9 9H", grid, "0:4 1:4 2:5 9:5")
    assert x_of(do(island, f"right {way} right")) == 2
    assert x_of(do(until(island, 120), "right")) == 3


def test_a_rockfall_comes_on_time_and_leaves_a_ramp(grid):
    island = drawn("4 4 4P 13F 13 13H", grid, rockfalls={"second": 3})
    assert (
        feet(do(island, "right")) == feet(until(island, 179)) == [4, 4, 4, 13, 13, 13] and x_of(island) == 2
    )
    assert do(until(island, 200), "right right right").status == "won"


def test_the_kit_bridges_four_cells_as_it_outlined_and_is_used_up(grid):
    island = drawn("3P 3K 0 0 1 0 0 3H", grid)
    assert refusal(island, "build") == ["Find a tool first"]
    outlined = tool_change(do(island, "right").world, island.world.query(Tool)[0][0]).cells
    assert outlined == [1, 2, 3, 4, 5] and feet(do(island, "build")) == [3, 6, 6, 6, 6, 6, 0, 3]
    assert wet(island) == [6] and not held(island, Tool)
    assert x_of(do(island, "right " * 5)) == 5


def test_a_bump_aims_the_kit(grid):
    island = drawn("3H 0 3K 3P 9", grid)
    assert feet(do(island, "left right left left build")) == [3, 6, 6, 3, 9]


def test_the_kit_makes_a_step(grid):
    island = drawn("3P 3K 11H", grid)
    assert do(island, "right right").status == "playing" and do(island, "build right").status == "won"


@pytest.mark.parametrize(("actions", "flooded"), [("left build", [0, 1]), ("left", [0, 1, 2, 3, 4])])
def test_the_kit_dams_a_valley(grid, actions, flooded):
    island = drawn("0 4 4K 2P 1 9H", grid, "0:2 1:2 2:6 9:6")
    assert wet(until(do(island, actions), 120)) == flooded


def test_the_spade_lets_the_sea_in_to_float_a_raft(grid):
    island = drawn("5P 5S 1R 7 7 0 0 5H", grid, "0:3 9:3")
    assert feet(do(island, "right build")) == [5, 5, 1, 2, 2, 0, 0, 5] and wet(island) == [2, 3, 4, 5, 6]
    assert do(island, "right " * 6).status == "won"


def test_a_tool_that_would_do_nothing_is_kept(grid):
    island = do(drawn("5P 5S 0 5H", grid), "right")
    assert refusal(island, "build") == ["The spade can do nothing here"] and held(island, Tool).uses == 1


def test_taking_a_tool_drops_the_other_with_its_uses_left(grid):
    island = do(drawn("3P 3K 3S 3 9H", grid, kit={"uses": 3}), "right build right")
    island.advance(5)
    assert held(island, Tool).kind == "spade" and cells_with(island, Tool) == [2]
    assert held(do(island, "right left"), Tool) == Tool("kit", 2)


def test_the_suit_opens_by_its_key_for_one_swim(grid):
    island = drawn("3P 3U 0 0 3 3H", grid, suit={"seconds": 1})
    assert refusal(island, "swim") == ["Find a suit first"]
    assert x_of(do(island, "right right")) == 1
    assert x_of(do(island, "swim right")) == 2 and refusal(island, "swim") == ["Already swimming"]
    assert x_of(do(island, "right right")) == 4
    assert x_of(do(until(island, 90), "left")) == 4 and not held(island, SwimGear)


def test_the_suit_opens_by_itself_and_when_its_air_runs_out_its_wearer_flounders(grid):
    island = do(drawn("0 2U 2P 9H", grid, "0:2 1:3 9:3", suit={"seconds": 1}), "left")
    assert not held(until(island, 59), Swimming) and held(until(island, 60), Swimming)
    assert not held(until(island, 118), Floundering) and held(until(island, 119), Floundering)
    assert until(island, 209).status == "lost"


def test_a_step_out_of_the_waters_way_in_the_last_frame_keeps_the_suit(grid):
    island = do(drawn("0 2U 4P 4H", grid, "0:2 1:3 9:3"), "left")
    assert not held(do(until(island, 59), "right"), SwimGear).is_open and wet(island) == [0, 1]


def test_a_second_suit_stays_where_it_lies(grid):
    assert cells_with(do(drawn("3P 3U 3U 3H", grid), "right right"), SwimGear) == [2]


def test_a_sunken_piece_can_be_dived_for_but_not_fished_from_a_raft(grid):
    island = drawn("3H 3P 0R 1* 0 3U", grid)
    assert cells_with(island, Sunken) == [3]
    assert x_of(do(island, "right right right right")) == 5 and island.pieces
    island = drawn("3H 1* 0 3U 3P", grid)
    assert do(island, "left swim left left left").status == "won"


def test_an_ebb_bares_a_sunken_piece(grid):
    island = drawn("0 2* 4P 4H", grid, "0:3 1:2 9:2")
    assert do(island, "left").pieces and not cells_with(until(island, 60), Sunken)
    assert not do(island, "left").pieces


def test_a_raft_aground_is_walked_over(grid):
    island = do(drawn("3P 3R 0 3H", grid), "right right")
    assert x_of(island) == 1 and not held(island, Sailing) and cells_with(island, Vessel) == [1]


def test_the_water_lifts_a_raft_with_someone_on_it_and_sets_it_down_again(grid):
    island = do(drawn("2P 2R 0 9H", grid, "0:2 1:3 4:3 5:2 9:2"), "right")
    assert held(until(island, 60), Sailing) and x_of(do(island, "right left left")) == 0
    assert until(island, 300).status == "playing" and not held(island, Sailing)
    assert x_of(do(island, "right right")) == 1 and cells_with(island, Vessel) == [0]


def test_a_raft_stays_where_it_is_left(grid):
    island = do(drawn("3P 0R 0 0R 0 3 0 3H", grid), "right " * 6)
    assert x_of(island) == 5 and cells_with(island, Vessel) == [2, 4] and not held(island, Swimming)
    assert x_of(do(island, "left left left left left")) == 0 and cells_with(island, Vessel) == [1, 3]


def test_leaving_a_raft_does_not_end_a_swim(grid):
    assert do(drawn("3P 3U 0R 3 0 3H", grid), "right swim right right right right").status == "won"


def test_a_raft_carries_all_who_are_on_it(grid):
    island = do(do(drawn("3PP 0R 0 0 3H", grid), "right", player=1), "right right right right")
    assert x_of(island, 1) == 3 and do(island, "right", player=1).status == "won"


def test_whoever_loses_their_raft_to_a_mod_flounders(grid):
    island = do(drawn("3P 0R 0 0 3H", grid), "right right")
    island.world.despawn(island.world.query(Vessel)[0][0])
    assert held(do(island, "right"), Floundering) and x_of(island) == 2


@pytest.mark.parametrize(("frame", "status"), [(149, "playing"), (150, "lost")])
def test_a_step_onto_land_within_90_frames_saves_whoever_flounders(grid, frame, status):
    island = drawn("0 2P 5 5H", grid, "0:2 1:3 9:3")
    assert not held(until(island, 59), Floundering) and x_of(do(until(island, 60), "left")) == 1
    assert until(do(until(island, frame), "right"), 300).status == status


def test_a_castaway_is_optional_and_is_counted(grid):
    left = do(drawn("3C 3P 3H", grid), "right")
    fetched = do(drawn("3C 3P 3H", grid), "left right right")
    assert (left.status, held(left, Rescued), left._run.outcome.reason) == ("won", None, "")
    assert (fetched.status, held(fetched, Rescued)) == ("won", Rescued(1))


def test_the_water_takes_a_castaway(grid):
    island = drawn("0 2C 5P 5H", grid, "0:2 1:3 9:3")
    assert cells_with(until(island, 59), Castaway) == [1] and not cells_with(until(island, 60), Castaway)


def test_a_tool_follows_a_slant_on_hexagons():
    island = drawn("3P 3K 0 0 \n 0 0 0 0 \n 0 0 0 0 \n 0 0 3H 0", "hex")
    assert do(island, "right down_right build down_right down_right down_right").status == "won"


@pytest.mark.parametrize(
    ("picture", "before", "state"),
    [
        ("5P 5U 0 0 0 5H", "right swim right", Swimming),
        ("5P 5K 0R 0 0 0 5H", "right right right", Sailing),
        ("0 2P 5 5H", "left " * 8, Floundering),
    ],
)
def test_a_swim_a_sail_and_a_flounder_survive_saving_and_rewinding(grid, tmp_path, picture, before, state):
    island = do(drawn(picture, grid, "0:2 1:3 9:3"), before)
    middle, digest = until(island, 125).frame, island.digest()
    island.save(tmp_path / "run.json")
    twin = load(tmp_path / "run.json")
    assert held(twin, state) and twin.digest() == digest
    assert do(twin, "right " * 3).digest() == do(island, "right " * 3).digest() and twin.status == "won"
    island._match.go_back_to(middle)
    assert island.digest() == digest and do(island, "right " * 3).digest() == twin.digest()
    assert not held(island, Floundering) and not held(island, Sailing)
