"""The computer as one of a crew."""

from itertools import pairwise

import pytest

from game.api import Floundering, load
from game.bench.crews import played_beside
from game.engine.progress import unwatched
from game.engine.worker import Job
from game.island.partner import Partner
from tests.island.test_wild_for_two import code_of_one
from tests.shoals import PACE, do, drawn

DIVER, ENGINEER = 0, 1
SLOW = "0:2 60:2 61:30"


def beside(picture, seat=DIVER, tide=SLOW, worker=None):
    island = drawn(picture, tide=tide, players=2)
    island._match.seat([partner := Partner(island._match, seat, worker)])
    return island, partner


def after(island, seconds):
    island.advance(60 * seconds)
    return island


class LateWorker:
    """Keeps each job until it is told to deliver."""

    def __init__(self):
        self.jobs = []

    def submit(self, task, done, failed):
        self.jobs.append((task, job := Job(done, failed)))
        return job

    def deliver(self):
        jobs, self.jobs = self.jobs, []
        for task, job in (it for it in jobs if it[1].active):
            job.active = False
            job.done(task(unwatched))


@pytest.mark.parametrize("seat", [DIVER, ENGINEER])
def test_it_wins_beside_a_slow_partner_at_a_human_pace_and_the_game_replays(seat):
    match = load(code_of_one())._match
    outing = played_beside(match, seat, seed=1)
    assert outing.is_won and outing.replays_exactly
    steps = [
        frame for frame, who, action in match.run.actions if who == seat and action not in ("build", "swim")
    ]
    assert min(later - earlier for earlier, later in pairwise(steps)) > PACE


def test_it_holds_the_winch_for_as_long_as_it_takes_and_says_so():
    island, partner = beside("5W 5P 5P 0= 0= 0= 5 5W 5* 6H")
    assert (after(island, 15).players[DIVER].x, partner.remark) == (0, "Holding it. Go!")
    do(island, "right right", ENGINEER)
    assert after(island, 10).players[DIVER].x == 0 and not island.world.query(Floundering)
    do(island, "right right", ENGINEER)
    assert (after(island, 4).players[DIVER].x, partner.remark) == (2, "Hold the winch for me")
    do(after(do(island, "right", ENGINEER), 6), "right right", ENGINEER)
    assert after(island, 2).status == "won"


def test_it_shows_where_it_is_heading_before_the_clock_starts():
    island, partner = beside("5* 5 5 5P 6H 5P 5 5 5*")
    island._match.pass_time(0.1)
    assert island.frame == 0 and partner.heading[:3] == [2, 1, 0]


def test_it_takes_the_other_piece_when_the_person_goes_for_its_own():
    island, partner = beside(f"5* {'5 ' * 14} 5P 5P 6H {'5 ' * 14} 5*")
    island.advance(30)
    first = partner.heading[0] < 15
    do(island, ("left " if first else "right ") * 17, ENGINEER)
    assert (after(island, 1).players[DIVER].x > 15) == first or partner.heading[-1] > 15
    assert len(after(island, 12).pieces) == 0


def test_it_does_the_work_of_a_person_who_stands_about_and_then_calls_them():
    island, partner = beside("5* 5 5 5P 6H 5P 5 5 5*")
    assert not after(island, 20).pieces and partner.remark == "Come on!"


def test_it_waits_at_the_engine_and_on_the_raft():
    island, partner = beside("5E 5P 5 5 5 5P 0R 0 0 0 6H")
    assert (after(island, 6).players[DIVER].x, partner.remark) == (0, "Help me lift this")
    do(island, "left " * 4, ENGINEER)
    assert (after(island, 10).players[DIVER].x, partner.remark) == (6, "Climb aboard")


def test_it_pulls_the_person_out_though_the_island_is_lost():
    island, _ = beside("0* 0 9P 9 9 9H 9 1P 0", tide="0:1 1:2 30:2 31:30")
    assert after(island, 8).status == "playing" and island.players[ENGINEER].x == 6


def test_with_a_late_worker_it_waits_and_thinks_in_no_frame_and_a_rewind_drops_its_plan():
    worker = LateWorker()
    island, partner = beside("5* 5 5 5P 6H 5P", worker=worker)
    assert after(island, 2).steps == 0 and len(worker.jobs) == 1
    worker.deliver()
    assert not after(island, 2).pieces
    island._match.go_back_to(0)
    assert partner.heading == [] and after(island, 1).steps == 0
    worker.deliver()
    assert not after(island, 2).pieces


def test_it_forgets_what_it_foresaw_of_a_mod_that_is_dropped(write_mod):
    body = """
        class Sinking(System):
            def process(self, world):
                if world.frame == 300:
                    reshape(world, 40, 0)

        def setup(mod):
            mod.add_system(Sinking, before="water_rise")
    """
    island = drawn(
        f"0 6H 5P 5P {'5 ' * 40} 5*\n{'0 ' * 45}", tide=SLOW, players=2, mods=[write_mod("sinks", body)]
    )
    island._match.seat([partner := Partner(island._match, DIVER)])
    island._match.pass_time(0.1)
    assert partner.remark == "I can't see a way"
    island._match.drop_mod("sinks")
    island._match.pass_time(0.1)
    assert partner.remark == ""
