"""The rules of a race: one at a time, against plain ones, and with the seats swapped."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import (
    Absent,
    Buoyant,
    Carrier,
    Drowned,
    InputError,
    Member,
    Outcome,
    Player,
    Race,
    Racer,
    Role,
    Sailing,
    SwimGear,
    Tool,
    Vessel,
    load,
)
from game.modding.display import player_cards
from tests.racetrack import both, random_race, small_race, track
from tests.shoals import PACE, cells_with, held


def carries(race):
    return [held(race, Carrier, player).piece is not None for player in (0, 1)]


def reasons(race):
    world = race.world
    return [world.get(world.team_of(player), Outcome).reason for player, _ in world.query(Player)]


def test_a_piece_counts_only_at_the_helicopter_and_one_is_carried_at_a_time():
    race = both(track("5* 5* 5* 5P 5H 5P"), "left left left")
    assert (carries(race), len(race.pieces), race.delivered) == ([True, False], 2, [0, 0])
    both(race, "right " * 4 + "left " * 3 + "right " * 3 + "left " * 4 + "right " * 3)
    assert (race.delivered, race.status, race.winner) == ([2, 0], "playing", None)
    both(race, "right")
    assert (race.status, race.winner, reasons(race)) == ("won", 0, ["", "The helicopter has left."])


def test_last_pieces_delivered_in_the_same_frame_are_a_draw():
    race = both(track("5P 5* 5H 5* 5P", needs=1), "right right", "left left")
    assert (race.status, race.winner, race.delivered, reasons(race)) == (
        "lost",
        None,
        [1, 1],
        ["A dead heat."] * 2,
    )


@pytest.mark.parametrize(("second", "winner"), [("left left", 1), ("left", None)])
def test_when_the_sea_takes_the_helicopter_more_delivered_wins(second, winner):
    race = both(track("9P 9* 5H 9* 9P\n0 0 0 0 0", tide="0:2 1:2 2:7 9:7"), "right", second)
    race.advance(120)
    assert (race.status, race.winner) == ("lost" if winner is None else "won", winner)


def test_whoever_drowns_drops_their_piece_and_is_washed_ashore_three_seconds_later():
    race = both(track("3* 3P 3 5 9 9H 9P\n0 0 0 0 0 0 0", tide="0:2 1:2 2:4 60:4"), "left")
    race.advance(120 + 90 - race.frame)
    assert race.world.events(Drowned)
    assert (race.pieces, carries(race), race.status) == ([(0, 0)], [False, False], "playing")
    race.send(0, "right")
    race.advance(179)
    assert held(race, Absent) and race.players[0] == (0, 0) and not any(carries(race))
    race.advance(1)
    assert not held(race, Absent) and race.players[0] == (4, 0)  # past the shore that is about to go
    assert both(race, "right").players[0] == (5, 0)


def test_a_racer_whose_road_is_dug_up_can_swim_for_it_and_no_other_can():
    race = both(track("0 0 0 0 0 0 0 0 0 0\n9H 9 9P 9S 9 9 9 9 9* 9P"), "right swim", "left swim")
    assert not held(race, Absent, 0) and not held(race, Absent, 1)
    both(race, "build")
    cards = [[it.title for it in player_cards(race.world, player)] for player, _ in race.world.query(Player)]
    assert "Cut off" not in cards[0] and "Cut off" in cards[1]
    both(race, "-", "swim").advance(180)
    assert (race.players[1], race.pieces, carries(race)) == ((3, 1), [(8, 1)], [False, False])


def test_no_tool_changes_the_helicopters_ground():
    race = both(track("0 0 0 0 0 0 0\n9P 9S 9 9 9H 9 9P"), "right build")
    assert race.flooded[1].tolist() == [False, False, True, False, False, False, False]


CONTESTS = {
    "piece": ("5P 5* 5P 5H", "right", "left", carries),
    "tool": ("5P 5K 5P 5H", "right", "left", lambda race: [bool(held(race, Tool, it)) for it in (0, 1)]),
    "suit": ("5P 5U 5P 5H", "right", "left", lambda race: [bool(held(race, SwimGear, it)) for it in (0, 1)]),
    "bridge": (
        "5P 5K 0 7K 7P 7 7H",
        "right build",
        "left build",
        lambda race: [race.heights[0, 2] == feet for feet in (6, 7)],
    ),
    "raft": (
        "0 5P 0\n0 0R 0\n5H 5P 0",
        "down left",
        "up right",
        lambda race: [cells_with(race, Vessel) == [cell] for cell in (3, 5)],
    ),
}


@pytest.mark.parametrize("contest", CONTESTS)
def test_what_both_want_in_one_frame_goes_to_one_of_them_and_as_often_to_either(contest):
    picture, first, second, has_won = CONTESTS[contest]
    race, winners = track(picture), Counter()
    for wait in range(60):
        race._match = race._match.again()
        race.advance(wait)
        winners[tuple(has_won(both(race, first, second)))] += 1
    assert set(winners) == {(True, False), (False, True)} and min(winners.values()) >= 20


def test_a_mod_that_kills_one_racer_gives_the_race_to_the_other(write_mod):
    body = "def setup(mod): mod.on(Stepped, lambda world, event: world.lose('Bitten.', event.player))"
    ends = [
        both(track("5P 5 5H 5 5P", mods=[write_mod("teeth", body)]), *it)
        for it in (["right"], ["right", "left"])
    ]
    assert [(it.status, it.winner) for it in ends] == [("won", 1), ("lost", None)]


def test_a_mod_that_ends_the_game_for_nobody_in_particular_favours_no_seat(write_mod):
    body = "def setup(mod): mod.on(Delivered, lambda world, event: world.lose('Dusk.'))"
    race = both(track("5P 5* 5H 5* 5P", mods=[write_mod("dusk", body)]), "right right")
    assert (race.winner, reasons(race)) == (0, ["", "Dusk."])


class PlainRace:
    """Told only where the players and the water are. A piece that both reach at once ends its knowledge."""

    def __init__(self, race, needs):
        self.lying, self.pad, self.needs = list(race.pieces), race.helicopter, needs
        self.laden, self.delivered, self.wet, self.adrift = [False, False], [0, 0], [0, 0], [0, 0]
        self.is_over, self.winner, self.is_unsure = False, None, False

    def frame(self, places, flooded):
        self.adrift = [max(frames - 1, 0) for frames in self.adrift]
        is_sunk, before = flooded[self.pad.y, self.pad.x], list(self.laden)
        for player, place in enumerate(places):
            if before[player] and place == self.pad and not is_sunk:
                self.laden[player], self.delivered[player] = False, self.delivered[player] + 1
            elif not before[player] and not self.adrift[player] and place in self.lying:
                self.is_unsure |= places[0] == places[1]
                self.lying.remove(place)
                self.laden[player] = True
        for player, place in enumerate(places):
            self.wet[player] = (
                self.wet[player] + 1 if flooded[place.y, place.x] and not self.adrift[player] else 0
            )
            if self.wet[player] > 90:
                self.lying += [place] * self.laden[player]
                self.laden[player], self.adrift[player], self.wet[player] = False, 180, 0
        self.is_over = max(self.delivered) >= self.needs or is_sunk
        if self.is_over and self.delivered[0] != self.delivered[1]:
            self.winner = self.delivered.index(max(self.delivered))


def test_races_go_as_plain_rules_say():
    seen = Counter()
    for seed in range(28):
        level, moves = random_race(seed, gear=())
        race = small_race(**level)
        plain = PlainRace(race, level["needs"])
        while not plain.is_over:
            for player in (0, 1) if race.frame % PACE == 0 else ():
                race.send(player, moves[race.frame // PACE][player])
            race.advance()
            plain.frame(race.players, race.flooded)
            if plain.is_unsure:
                break
            adrift = [bool(held(race, Absent, player)) for player in (0, 1)]
            assert (sorted(race.pieces), carries(race), race.delivered) == (
                sorted(plain.lying),
                plain.laden,
                plain.delivered,
            )
            assert (race.status != "playing", race.winner, adrift) == (
                plain.is_over,
                plain.winner,
                [it > 0 for it in plain.adrift],
            )
            seen["drownings"] += 180 in plain.adrift
        seen[plain.winner] += plain.is_over
    assert min(seen[it] for it in (0, 1, None, "drownings")) >= 3


def story(level, moves, seats):
    race, told = small_race(**level), []
    for turn in moves:
        both(race, *(turn[seat] for seat in seats))
        gear = [[held(race, kind, seat) for kind in (Tool, SwimGear, Sailing, Absent)] for seat in seats]
        own = [[its[seat] for seat in seats] for its in (race.players, race.delivered, carries(race))]
        told.append(repr((own, gear, sorted(race.pieces), race.heights.tolist(), cells_with(race, Vessel))))
        if race.status != "playing":
            break
    return told, None if race.winner is None else seats[race.winner]


@settings(max_examples=15)
@given(st.integers(0, 10_000))
def test_swapping_the_seats_swaps_everything_and_the_winner(seed):
    level, moves = random_race(seed)
    pad, first, second, *others = level["things"]
    assert story(level, moves, (0, 1)) == story(
        level | {"things": [pad, second, first, *others]}, moves, (1, 0)
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda world, player: world.add(player, Carrier(999)),
        lambda world, player: world.add(player, Carrier(player)),
        lambda world, player: world.add(player, Member(player)),
        lambda world, player: world.remove(player, Carrier),
        lambda world, player: world.remove(player, Racer),
        lambda world, player: world.remove(player, Buoyant),
    ],
)
def test_a_save_with_a_damaged_racer_is_refused(damage, tmp_path):
    race = track("5P 5* 5H 5* 5P")
    race.save(tmp_path / "run.json")
    assert load(tmp_path / "run.json").digest() == race.digest()
    damage(race.world, race.world.query(Player)[0][0])
    race.save(tmp_path / "run.json")
    with pytest.raises(InputError, match="damaged"):
        load(tmp_path / "run.json")


def test_the_volcano_spares_a_racer_who_is_adrift():
    race = small_race(
        [[9] * 12] * 3, [("helicopter", 0), ("player", 1), ("player", 2), ("piece", 3)], mods=["volcano"]
    )
    first = race.world.query(Player)[0][0]
    race.world.add(first, Absent())
    race.module("volcano").melt(race.world, 1, 0)
    race.advance()
    assert race.status == "playing"
    race.world.remove(first, Absent)
    race.advance()
    assert race.winner == 1


def test_a_mod_that_wants_winches_brings_no_roles_into_a_race(write_mod):
    mod = write_mod("asks", "def setup(mod): pass", 'dependencies = ["duo:winches"]')
    race = Race("a", mods=[mod])
    race.advance(60)
    assert race.score == 10 and not race.world.query(Role)
