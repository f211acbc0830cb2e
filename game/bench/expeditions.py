"""Has the planner play whole expeditions, choosing at random, and measures what each island asks of it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from game.bench.bots import play_with
from game.engine.inputs import Script
from game.engine.match import Match
from game.engine.progress import unwatched
from game.engine.seeds import seed_name, seed_number
from game.island.expedition.generation import route_at
from game.island.expedition.journey import Journey
from game.island.expedition.mode import recipe_of
from game.island.expedition.rungs import rung_of
from game.island.jobs import advice_on
from game.island.planner.routes import paces
from systems.core.errors import InputError
from systems.core.random import Random
from systems.core.world import FRAMES_PER_SECOND

SLOWEST_PACE = 40


@dataclass(frozen=True)
class Met:
    number: int
    is_won: bool  # by par's run and by the hint, each through the real systems
    tide: int = 0  # percent
    is_eased: bool = False
    least_speed: float = 0.0  # in steps a second, with which a route in par's order of pieces is found
    top_speed: float = 1.0
    has_baggage: bool = False
    seconds_to_make: float = 0.0


def played(seed: str, depth: int, grid: str, players: int = 1) -> Iterator[Met]:
    """It ends early only at an island that could not be made or won."""
    journey = Journey("bench", seed_name(seed_number(seed)), grid, players=players)
    random = Random(seed_number(seed), "choices")
    while journey.number <= depth and not journey.ending:
        if offered := journey.boons_on_offer:
            journey = journey.with_boon(random.choice(offered))
        journey = journey.bound_for(random.chance(0.5))
        assert journey.leg
        began = time.process_time()
        try:
            match = Match.begin(recipe_of(journey.leg))
        except InputError:
            yield Met(journey.number, is_won=False)
            return
        yield (met := _met(journey, match, time.process_time() - began))
        if not met.is_won:
            return
        journey = journey.after(match)


def _met(journey: Journey, match: Match, seconds_to_make: float) -> Met:
    """It leaves the match as the hint ended it."""
    start, tide = match.run.start, match.run.start.origin.options["tide"]
    assert start.par
    slowest = _slowest_pace(match, start.par.solution)
    hint = advice_on(match.saved(1), match.foresight, True, unwatched).route
    tries = ((match.again(), start.par.run), (match, hint.actions if hint else []))
    return Met(
        journey.number,
        all(play_with(it, Script(actions), lambda: False) for it, actions in tries),
        tide,
        tide < rung_of(journey.number, journey.course == "rough").tide,
        FRAMES_PER_SECOND / slowest,
        FRAMES_PER_SECOND / paces(start)[0],
        bool(journey.baggage.uses or journey.baggage.suit),
        seconds_to_make,
    )


def _slowest_pace(match: Match, order: list[int]) -> int:
    enough, too_slow = paces(match.run.start)[1], SLOWEST_PACE + 1
    while too_slow - enough > 1:
        pace = (enough + too_slow) // 2
        is_found = route_at(match.run, match.foresight, pace, order)
        enough, too_slow = (pace, too_slow) if is_found else (enough, pace)
    return enough
