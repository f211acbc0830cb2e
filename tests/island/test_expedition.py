"""An expedition with no window: its rungs, its offers, its logbook and its code."""

import json
import shutil
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import pytest

from game.api import InputError, load
from game.engine.match import Match
from game.engine.progress import unwatched
from game.engine.run import Run
from game.island.expedition import rungs
from game.island.expedition.generation import bare_island
from game.island.expedition.journey import Escape, Journey
from game.island.expedition.keeper import AGAIN, KNOWN, PRACTICE, Keeper
from game.island.expedition.legs import BOONS, Baggage, Leg, most_ranks
from game.island.expedition.logbook import ENDED_KEPT, FILES, Logbook, log, save_of
from game.island.expedition.mode import ExpeditionMode, expedition_code, recipe_of
from game.island.expedition.rungs import rung_of
from game.island.levels.playing import attempt
from game.island.planner.forecast import forecast_of
from game.island.planner.rehearsal import wins
from game.island.planner.routes import advise, paces
from game.modding.discovery import resolve
from game.modes import MODES
from game.storage.codes import read_code
from game.storage.library import Library
from game.storage.run_files import read_run
from game.storage.session import Session
from systems.island.surge import FASTEST
from tests.test_samples import beginning

SAMPLES = Path(__file__).parents[1] / "samples" / "expedition-1"
SAMPLES_FOR_TWO = SAMPLES.with_name("expedition-for-two-1")
FIRST = Leg("KTB-RWM")
PAIR = replace(FIRST, players=2)
ESCAPE = Escape("mesa", False, "gold", False)


@cache
def made(leg):
    return recipe_of(leg).make().run


def keeper_of(library, leg=FIRST, match=None):
    session = Session(match or Match(ExpeditionMode(), made(leg).again()), library)
    return Keeper(session), session.match


def play(keeper, match, actions, frames=20_000):
    for frame, player, action in actions:
        match.send(player, action, frame)
    while match.run.status == "playing" and match.run.frame < frames:
        match.advance()
        keeper.keep_up()
    return keeper.outcome


def won(library, leg=FIRST):
    return play(*keeper_of(library, leg), made(leg).start.par.run)


@pytest.fixture
def library():
    yield (library := Library(MODES))
    library.flush()


def test_whichever_way_is_chosen_each_island_is_harder_than_the_last():
    climb = [rung_of(1, False), *(rung_of(number, it) for number in range(2, 20) for it in (False, True))]
    grades = [(("relaxed", "normal", "hard").index(it.difficulty), it.tide) for it in climb]
    assert all(a < b for a, b in pairwise(grades)) and all(a.speed <= b.speed for a, b in pairwise(climb))
    assert rung_of(9999, True).tide == FASTEST


def test_three_boons_and_two_kinds_are_always_on_offer_and_none_beyond_its_ranks():
    journey = Journey("a", FIRST.seed)
    for _ in range(60):
        journey = replace(journey, escapes=(*journey.escapes, ESCAPE), course="")
        offered = journey.boons_on_offer
        assert len(set(offered)) == 3 and journey.bound_for(True) == journey
        journey = journey.with_boon(min(offered, key=most_ranks))
        assert not journey.boons_on_offer and journey.leg_by(True).kind != journey.leg_by(False).kind
    assert set(journey.boons) == set(BOONS)
    assert all(journey.boons.count(name) <= most_ranks(name) for name in BOONS)
    assert journey.bound_for(True).bound_for(False).course == "rough"
    with pytest.raises(InputError, match="a boon"):
        journey.with_boon("moon")


def test_it_goes_on_with_its_boon_and_prize_until_a_drowning_ends_it(library, monkeypatch):
    monkeypatch.setattr(rungs, "RUNGS", (*rungs.RUNGS[:3], rungs.RUNGS[2]))  # relaxed ones are soon made
    journey = won(library)
    journey = log(library, journey.with_boon(journey.boons_on_offer[0]).bound_for(is_rough=True))
    second = journey.leg
    assert made(second).start.origin.options["tide"] > 100
    journey = won(library, second)
    assert [it.medal for it in journey.escapes] == ["gold", "gold"]
    assert journey.baggage.suit if second.prize == "suit" else journey.baggage.uses

    third = log(library, journey.with_boon(journey.boons_on_offer[0]).bound_for(is_rough=False)).leg
    keeper, match = keeper_of(library, third)
    assert Baggage.left_in(match.run.world) != Baggage() and len(third.boons) == 2
    assert play(keeper, match, [(0, 0, "left")]).ending == "drowned" and keeper.holds_record
    library.flush()
    logbook = Logbook.of(Library(MODES))
    assert not logbook.under_way and len(logbook.record.escapes) == 2

    # The save from before the drowning is still there, as if the game had been killed.
    keeper, _ = keeper_of(library, match=Match.resume(library.open(save_of(library, third))))
    assert keeper.news == PRACTICE and not keeper.counts


def test_two_have_their_own_journeys_and_record_and_are_timed(library):
    alone, together = won(library), won(library, PAIR)
    assert (together.players, together.helped_on, together.escapes[0].medal) == (2, 0, "gold")
    assert [Logbook.of(library, players).record.id for players in (1, 2)] == [alone.id, together.id]
    run = made(PAIR)
    assert run.par == attempt(run, run.start.par.run).frame // 6
    assert together.with_boon(together.boons_on_offer[0]).bound_for(is_rough=True).leg.players == 2


def test_an_island_that_has_been_won_does_not_advance_the_expedition_again(library):
    won(library)
    keeper, match = keeper_of(library, match=Match.resume(library.open(save_of(library, FIRST))))
    play(keeper, match, made(FIRST).start.par.run[len(match.run.actions) :])
    assert match.run.status == "won" and [it.number for it in Logbook.of(library).journeys] == [2]


def test_going_on_from_the_save_is_no_help_but_starting_the_island_again_is(library):
    keeper, match = keeper_of(library)
    assert not Logbook.of(library).journeys
    play(keeper, match, made(FIRST).start.par.run[:5], frames=60)
    keeper.leave()
    assert keeper_of(library, match=Match.resume(library.open(save_of(library, FIRST))))[0].is_unaided
    keeper, match = keeper_of(library)
    assert keeper.news == AGAIN and play(keeper, match, match.run.start.par.run).number == 2
    assert Logbook.of(library).record is None


def test_a_hint_ends_what_counts_for_the_record_and_a_known_seed_never_counts(library):
    keeper, match = keeper_of(library)
    match.note_help()
    assert play(keeper, match, match.run.start.par.run).helped_on == 1
    assert keeper_of(library)[0].news == KNOWN
    helped = Journey("b", "AAA-AAA", escapes=(ESCAPE,) * 5, helped_on=3)
    rescuer = Journey("c", "AAA-AAB", escapes=(ESCAPE, replace(ESCAPE, has_castaway=True)))
    assert helped.score == (2, 0) and Logbook((rescuer, helped)).record == rescuer


def test_another_copy_of_the_game_cannot_take_an_expedition_back_or_lose_the_record(library):
    early = Journey("a", FIRST.seed, helped_on=4)
    log(library, Journey("a", FIRST.seed, escapes=(ESCAPE,) * 3, ending="drowned"))
    library.flush()
    log(other := Library(MODES), early)
    later = (Journey(str(it), "AAA-AAA", ending="drowned", played=1e12 + it) for it in range(ENDED_KEPT + 9))
    FILES[1].write(other, Logbook(tuple(later)))
    other.flush()
    logbook = Logbook.of(library)
    assert (logbook.record.number, logbook.record.ending, logbook.record.helped_on) == (4, "drowned", 4)
    assert len(logbook.journeys) == ENDED_KEPT + 1


def test_a_tide_that_could_not_be_beaten_is_eased_until_it_can(monkeypatch):
    monkeypatch.setattr(rungs, "RUNGS", (rungs.Rung("relaxed", 900, 50),))
    run = recipe_of(FIRST).make().run
    assert 100 <= run.start.origin.options["tide"] < 300
    assert advise(Run(run.rules, replace(run.start, par=None)), at=paces(run.start)[1:]).route


def test_a_hint_does_not_rest_on_a_step_that_a_rockfall_will_carry_off():
    boons = ("boots", "dinghy", "head_start", "sandbags", "toolbelt", "toolbelt", "wetsuit", "zip_line")
    run = made(Leg("W5G-E0N", "hex", 9, True, boons, Baggage("kit", 3)))
    hint = partial(advise, run, forecast_of(run), at=paces(run.start)[1:], rehearse=False)
    assert not wins(run, hint(second_look=False).route)
    assert wins(run, hint().route)


def test_boons_leave_the_ground_as_it_is_and_lower_par():
    laden = made(replace(FIRST, boons=("dinghy", "spare_part", "zip_line"), baggage=Baggage("kit", 3, True)))
    assert (laden.start.ground == bare_island(FIRST, unwatched).ground).all()
    assert laden.par < made(FIRST).par


def test_the_code_of_any_island_opens_the_first_and_takes_no_mods():
    code = expedition_code(Leg(FIRST.seed, "hex", 7, True, ("moon",), Baggage(suit=True)))
    recipe, _ = read_code(code, MODES)
    assert Leg.of(recipe.seed, recipe.options) == Leg(FIRST.seed, "hex")
    with pytest.raises(InputError, match="without mods"):
        replace(recipe, mods=tuple(resolve(["sharks"]))).make()


@pytest.mark.parametrize(
    ("samples", "first"), [(SAMPLES, FIRST), (SAMPLES_FOR_TWO, PAIR)], ids=["one", "two"]
)
def test_a_stored_code_still_means_the_same_expedition(samples, first):
    sample = json.loads((samples / "code.json").read_text("utf-8"))
    assert beginning(load(sample["code"])) == sample["beginning"] and expedition_code(first) == sample["code"]
    legs = [replace(first, number=number, is_rough=True) for number in range(2, 8)]
    assert [[it.kind, it.prize, *it.boons_on_offer] for it in legs] == sample["offers"]


def test_a_stored_logbook_and_its_save_go_on(home):
    shutil.copytree(SAMPLES / "home", home, copy_function=shutil.copyfile)
    logbook = Logbook.of(library := Library(MODES))
    (journey,) = logbook.under_way
    assert (journey.number, journey.course, len(journey.boons), logbook.record.score) == (
        3,
        "rough",
        2,
        (2, 0),
    )
    saved = read_run(save_of(library, journey.leg), MODES)
    assert saved.replayed() == saved.result
    keeper, match = keeper_of(library, match=Match.resume(saved))
    assert play(keeper, match, saved.start.par.run[len(saved.actions) :]).score[0] == 3
    library.flush()


def test_a_stored_expedition_for_two_goes_on_and_its_records_are_times(home):
    shutil.copytree(SAMPLES_FOR_TWO / "home", home, copy_function=shutil.copyfile)
    (journey,) = Logbook.of(library := Library(MODES), players=2).under_way
    ((record, _),) = library.history()
    assert not Logbook.of(library).journeys and record.is_timed and record.score == record.par
    saved = read_run(save_of(library, journey.leg), MODES)
    assert saved.replayed() == saved.result
    keeper, match = keeper_of(library, match=Match.resume(saved))
    assert play(keeper, match, saved.start.par.run[len(saved.actions) :]).score[0] == 2
    library.flush()


def test_the_planner_plays_expeditions_from_the_command_line(floodline):
    status, output, _ = floodline("bench", "expeditions", "--count", 1, "--depth", 2)
    assert status == 0 and "met 2 islands; 0 could not be won" in output
    for *command, flag in (
        ("bench", "expeditions", "depth"),
        ("bench", "expeditions", "players"),
        ("expedition", "players"),
    ):
        status, _, errors = floodline(*command, f"--{flag}", 0)
        assert status and flag in errors
