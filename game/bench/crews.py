"""Makes many wild islands for two, and measures how much each needs both; and plays beside the computer."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from components.core.world import Player
from components.island.ground import Ground
from game.bench.bots import play_with
from game.bench.crew_bots import HintFollower
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.island.jobs import advice_on
from game.island.partner import Partner
from game.island.planner.chores import Chores
from game.island.planner.crew import EFFORT_TO_FIND
from game.island.planner.directions import Route, route_to
from game.island.planner.forecast import Forecast
from game.island.planner.gear import Gear
from game.island.planner.outset import first_stops
from game.island.planner.pair_search import PairSearch
from game.island.planner.rehearsal import rehearsed
from game.island.planner.routes import advise, paces
from game.island.planner.teamwork import PLAYERS, Pair
from game.island.wild.kinds import KINDS
from game.island.wild.mode import WildMode
from systems.core.bitboard import bits_of, cells_of
from systems.core.geometry import GRIDS
from systems.core.world import FRAMES_PER_SECOND

DIFFICULTIES = ("normal", "relaxed", "normal", "hard", "normal")
"""In turn."""


@dataclass(frozen=True)
class Findings:
    is_won: bool  # through the real systems: by the plan at top speed, and by the hint at the promised pace
    needs_both: bool
    needs_more_than_a_lift: bool  # it would need both, even if one could lift the engine
    divers_shares: tuple[float, ...]  # of the steps, in each of those runs
    best_seconds: float
    steady_seconds: float
    land_gone: float
    seconds_to_make: float
    seconds_to_hint: float


@dataclass(frozen=True)
class Partnership:
    is_won: bool
    strays: int
    replays_exactly: bool


def islands(count: int, seed: str, progress: Progress) -> Iterator[tuple[str, str, Findings]]:
    for number in range(count):
        progress(number / count)
        recipe = _recipe(number, DIFFICULTIES[number % len(DIFFICULTIES)], seed)
        yield recipe.options["kind"], recipe.options["difficulty"], examined(recipe)


def partnerships(
    count: int, seed: str, difficulty: str, progress: Progress
) -> Iterator[tuple[str, Partnership]]:
    """The computer takes each role in turn."""
    for number in range(count):
        progress(number / count)
        recipe = _recipe(number, difficulty, f"{seed} partner")
        seat = number // (len(KINDS) * len(GRIDS)) % 2
        yield recipe.options["kind"], played_beside(Match.begin(recipe), seat, number)


def examined(recipe: Recipe) -> Findings:
    began = time.process_time()
    match = Match.begin(recipe)
    made, run, forecast = time.process_time(), match.run, match.foresight
    hint = advice_on(match.saved(1), forecast, True, unwatched).route
    hinted, (top, promised) = time.process_time(), paces(run.start)
    plan = advise(run, forecast, at=[top], rehearse=False).route
    routes = [it for it in (plan, hint) if it]
    trials, alone = [rehearsed(run, it) for it in routes], [carried_by(run, forecast, it) for it in PLAYERS]
    engines = run.world.geometry.within(cells_of(Chores.of(run.world).heavy), 1).tolist()
    return Findings(
        is_won=[it.status for it in trials] == ["won", "won"] and routes[-1].pace == promised,
        needs_both=not any(it and set(engines) & set(it.paths[1 - who]) for who, it in enumerate(alone)),
        needs_more_than_a_lift=not any(alone),
        divers_shares=tuple(map(_divers_share, trials)),
        best_seconds=trials[0].frame / FRAMES_PER_SECOND if trials else 0,
        steady_seconds=trials[-1].frame / FRAMES_PER_SECOND if trials else 0,
        land_gone=float(trials[-1].world.single(Ground).flooded[forecast.dry].mean()) if trials else 0,
        seconds_to_make=made - began,
        seconds_to_hint=hinted - made,
    )


def carried_by(run: Run, forecast: Forecast, worker: int) -> Route | None:
    """A win at top speed, if the engine were light, in which the other only makes for the helicopter.

    That other may cross what the worker builds or holds, and ride their raft.
    """
    chores, stops = Chores.of(run.world), first_stops(run.world, forecast, paces(run.start)[0])
    chores = replace(chores, heavy=0, bridges=[it._replace(holders=(worker,)) for it in chores.bridges])
    stops[1 - worker] = replace(stops[1 - worker], gear=Gear(rafts=stops[worker].gear.rafts))
    errands = [*chores.pieces, *(cell for cell, _ in stops[worker].gear.lying)]
    search = PairSearch(run.rules, Pair((stops[0], stops[1]), bits_of(chores.pieces)), chores)
    found = search.run(
        EFFORT_TO_FIND, ([], errands) if worker else (errands, []), in_order=False, any_will_do=True
    )
    return route_to(*found.stops) if found else None


def played_beside(match: Match, computers_seat: int, seed: int) -> Partnership:
    person = HintFollower(match, 1 - computers_seat, seed)
    match.seat([Partner(match, computers_seat)])
    is_won, replay = play_with(match, person, lambda: False), match.run.replay()
    replay.seek(match.run.frame)
    return Partnership(is_won, person.strays, replay.digest() == match.run.digest())


def _recipe(number: int, difficulty: str, seed: str) -> Recipe:
    kind, grid = list(KINDS)[number % len(KINDS)], list(GRIDS)[number // len(KINDS) % len(GRIDS)]
    options = {"kind": kind, "difficulty": difficulty, "grid": grid, "players": 2}
    return Recipe(WildMode(), options, f"{seed} {number}")


def _divers_share(run: Run) -> float:
    diver, engineer = (player.steps for _, player in run.world.query(Player))
    return diver / (diver + engineer)
