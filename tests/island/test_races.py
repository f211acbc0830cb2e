"""A race's islands, its rival, its matches, and `Race`."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from game.api import Drowned, InputError, Race, Refused, ToolUsed, load
from game.bench.races import Detour, raced
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.progress import unwatched
from game.engine.run import Run
from game.engine.worker import Job
from game.island.race.mode import RaceMode
from game.island.race.rival import Rival
from game.island.race.series import Series, Tally
from game.modes import MODES
from game.storage.codes import read_code, share_code
from systems.core.teams import winner_of
from tests.racetrack import both, track
from tests.support import follow


@cache
def _island(seed, grid):
    return Match.begin(Recipe(RaceMode(), {"grid": grid}, seed))


def race_on(seed="a", grid="square", computers=None):
    race = Race._around(_island(seed, grid).again())
    race.seat(computers or {})
    return race


def run_out(race, frames=6000):
    events = []
    race._match.on_events = events.extend
    while race.status == "playing" and race.frame < frames:
        race.advance()
    return events


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_an_island_is_exactly_turned_or_mirrored_about_the_helicopter(grid):
    kinds = set()
    for seed in "ae":
        race = race_on(seed, grid)
        start, geometry = race.world.start, race.world.geometry
        # In half cells from the helicopter, which is plain geometry on either grid.
        xs = 2 * (geometry.xs - race.helicopter.x) + (geometry.ys % 2 if grid == "hex" else 0)
        places = list(zip(xs.tolist(), (geometry.ys - race.helicopter.y).tolist(), strict=True))
        marks = {(*places[cell], int(start.ground[cell])) for cell in np.flatnonzero(start.ground)}
        marks |= {(*places[thing.cell], thing.kind) for thing in start.things}
        (flip,) = (flip for flip in (1, -1) if marks == {(-x, flip * y, it) for x, y, it in marks})
        kinds.add(flip)
        assert len(race.pieces) in (7, 8) and {"kit", "spade", "road"} <= {it.kind for it in start.things}
        assert (race.flooded == (race.heights < race.water_level)).all() and 80 < race.seconds_left < 90
        assert race.players[0].x >= race.players[1].x and not any(race.flooded[y, x] for x, y in race.players)
    assert kinds == {1, -1}


@pytest.mark.parametrize(("grid", "levels"), [("square", ("hard", "easy")), ("hex", ("normal", "hard"))])
def test_the_better_computer_wins_at_a_human_pace_and_its_race_replays(grid, levels, tmp_path, floodline):
    race = race_on("a", grid, dict(enumerate(levels)))
    run_out(race)
    assert race.winner == levels.index("hard") and race.delivered[race.winner] == 3
    for player in (0, 1):
        frames = [frame for frame, sender, _ in race._run.actions if sender == player]
        assert frames[0] >= 15 and min(later - earlier for earlier, later in pairwise(frames)) >= 10
    race.save(path := tmp_path / "race.json")
    loaded = load(path)
    assert (type(loaded), loaded.winner, loaded.digest()) == (Race, race.winner, race.digest())
    assert floodline("verify", path)[0] == 0


def test_swapping_the_seats_of_two_computers_swaps_the_winner_in_the_same_frame():
    race = race_on("e", computers={0: "easy", 1: "easy"})
    start, (first, second) = race.world.start, race.world.start.cells_of("player")
    others = {first: second, second: first}
    things = tuple(replace(it, cell=others[it.cell]) if it.kind == "player" else it for it in start.things)
    swapped = Race._around(Match(RaceMode(), Run(race.world.rules, replace(start, things=things))))
    swapped.seat({0: "easy", 1: "easy"})
    run_out(race), run_out(swapped)
    assert (swapped.winner, swapped.frame) == (1 - race.winner, race.frame)


def test_a_race_saved_half_way_goes_on_with_a_computer_seated_again(tmp_path):
    race = race_on(computers={1: "easy"})
    race.advance(400)
    race.save(tmp_path / "race.json")
    loaded = load(tmp_path / "race.json")
    loaded.seat({1: "easy"})
    run_out(loaded)
    assert loaded.winner == 1


def test_the_rival_survives_a_rewind():
    race = race_on(computers={1: "normal"})
    race.advance(900)
    race._match.go_back_to(200)
    assert not [it for it in run_out(race) if isinstance(it, Drowned | Refused)] and race.winner == 1


class SlowWorker:
    """It answers two seconds late, and loses every fifth question."""

    def __init__(self):
        self.waiting, self.frame, self.asked = [], 0, 0

    def submit(self, task, done, failed):
        self.asked += 1
        self.waiting.append((self.frame + 120, task, job := Job(done, failed, active=self.asked % 5 > 0)))
        return job

    def deliver(self, events):
        self.frame += 1
        while self.waiting and self.waiting[0][0] <= self.frame:
            _, task, job = self.waiting.pop(0)
            if job.active:
                job.active = False
                job.done(task(unwatched))


def test_the_rival_still_wins_when_the_worker_is_late():
    match, worker = _island("a", "square").again(), SlowWorker()
    match.attach(worker.deliver)
    match.seat([Rival(match, 1, "hard", worker)])
    match.advance(119)
    assert not match.run.actions
    while match.run.status == "playing":
        match.advance()
    assert winner_of(match.run.world) == 1 and match.run.frame < 60 * 60


def test_only_the_levels_that_plan_leave_a_piece_that_their_rival_will_reach_first():
    picture = "9* " + "9 " * 14 + "9PH " + "9 " * 7 + "9P 9 9 9 9 9*"
    went = {}
    for level in ("easy", "normal"):
        race = track(picture, needs=1)
        race.seat({0: level})
        went[level] = both(race, "", "right right right right - -").players[0].x - 15
    assert went["normal"] < 0 < went["easy"]


STRAIT = "9H 9 9P 9K 0 0 9*\n9 9 9P 0 0 0 9\n" + "9 0 0 0 0 0 9\n" * 5 + "9 9 9 9 9 9 9"


@pytest.mark.parametrize(("level", "tools"), [("easy", []), ("normal", ["kit"])])
def test_only_the_levels_that_plan_build_a_bridge(level, tools):
    race = track(STRAIT, needs=1)
    race.seat({0: level})
    assert [it.kind for it in run_out(race) if isinstance(it, ToolUsed)] == tools and race.winner == 0


def test_the_rival_dives_for_a_piece_and_swims_for_it_when_it_is_cut_off():
    race = track("9* 9 0 0 0 0 0 0 9P\n0 0 0 0 0 0 0 0 0\n0* 0 5U 5 9H 9P 0 0 0", needs=1)
    race.seat({0: "normal"})
    assert sum(isinstance(it, Drowned) for it in run_out(race)) == 1 and race.winner == 0


def test_only_the_hard_level_digs_up_its_rivals_road_and_the_benchmark_measures_that():
    rows = [["9"] * 24 for _ in range(9)]
    for row in rows[:-2]:  # a channel, with a neck across it and a long way round
        row[6:9] = ["0"] * 3
    rows[1][6:9] = ["9"] * 3
    for (x, y), thing in {
        (0, 1): "*",
        (12, 1): "P",
        (11, 1): "S",
        (2, 4): "P",
        (14, 1): "H",
        (23, 1): "*",
    }.items():
        rows[y][x] += thing
    island = track("\n".join(map(" ".join, rows)), needs=1)._match
    ends = {level: raced(island, (level, "normal")) for level in ("normal", "hard")}
    assert (ends["normal"].detours, ends["hard"].detours) == ([], [Detour(to_goal=0, in_all=12)])
    assert ends["hard"].winner == 0


def test_a_plan_wins_against_a_rival_who_stands_still():
    race = race_on(grid="hex")
    race.advance(30)
    assert follow(race, race.plan(1)).winner == 1


@pytest.mark.parametrize(
    ("computers", "cause"),
    [
        ({0: "brutal"}, "level must be one of easy"),
        ({2: "easy"}, "player must be"),
        ("hard", "a level for each"),
    ],
)
def test_a_bad_choice_of_computers_is_named(computers, cause):
    with pytest.raises(InputError, match=cause):
        race_on(computers=computers)


def test_a_script_cannot_move_the_computer_nor_choose_the_tide_or_an_unknown_level(floodline):
    with pytest.raises(InputError, match="the computer's"):
        race_on(computers={1: "easy"}).send(1, "left")
    with pytest.raises(InputError, match="part of a race's island"):
        Race(mod_settings={"wild:tide_table": {"turns": "0:1"}})
    status, _, errors = floodline("race", "--computer", "brutal")
    assert status == 2 and "easy, normal, hard" in errors


def test_the_computers_level_is_no_part_of_a_code_and_a_code_gives_the_whole_match():
    recipe = RaceMode().from_flags(Recipe(RaceMode(), seed="a"), {"computer": "HARD"})
    code = share_code(recipe.mode, recipe.make().run.start)
    assert (recipe.computer, code) == ("hard", race_on().code)
    assert Series(read_code(code, MODES)[0], [0]).next_recipe.seed == Series(recipe, [1]).next_recipe.seed


def test_a_match_is_the_best_of_three_and_a_drawn_island_is_made_up():
    tally, series, seeds = Tally(), Series(Recipe(RaceMode(), seed="a")), []
    for winners in ([1, None, 0, 1], [0, 0], [None, 0, None, 1, None], [None] * 4 + [1]):
        tally.begin(series)
        for winner in winners:
            assert not series.is_over and series.winner is None
            seeds.append(series.next_recipe.seed)
            series.record(winner)
        assert series.is_over
        series = series.rematch()
    assert (tally.wins, len(tally.matches), seeds[0], len(set(seeds))) == ((1, 2), 4, "a", 16)
