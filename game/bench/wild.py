"""Makes many wild islands, and measures what each asks of a player."""

import math
import time
from dataclasses import dataclass

from components.island.ground import Ground
from game.bench.bots import play_with
from game.bench.wild_bots import OnePieceAtATime, Rank, nearest, sinks_soonest
from game.engine.inputs import Script
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Stamped
from game.island.jobs import advice_on
from game.island.planner.directions import route_to
from game.island.planner.routes import paces, search_on_foot
from game.island.planner.with_gear import quickest
from game.island.wild.mode import WildMode
from systems.core.world import FRAMES_PER_SECOND

OTHERS = 4
"""Relaxed and hard get one seed for every so many of normal's."""


@dataclass(frozen=True)
class Findings:
    is_won: bool  # through the real systems, at top speed and at the difficulty's pace
    best_seconds: float  # of the quickest run that is found, which may have more steps than par
    share_of_clock: float
    land_gone: float  # at take-off, at the difficulty's pace
    needs_gear: bool  # a search on foot, at top speed, ran out of options
    walker_wins: bool  # the bot that goes to the nearest piece, at the difficulty's pace
    nearest_wins: tuple[bool, bool]  # the same with gear: at that pace, and at top speed
    soonest_wins: tuple[bool, bool]
    seconds_to_make: float
    seconds_to_hint: float


def measure(
    kinds: list[str], seeds: int, seed: str, grids: list[str], progress: Progress
) -> dict[tuple[str, str], list[Findings]]:
    """By kind and difficulty. The grids take turns."""
    counts = {"relaxed": math.ceil(seeds / OTHERS), "normal": seeds, "hard": math.ceil(seeds / OTHERS)}
    islands = [
        (kind, level, number) for kind in kinds for level, count in counts.items() for number in range(count)
    ]
    found: dict[tuple[str, str], list[Findings]] = {}
    for done, (kind, difficulty, number) in enumerate(islands):
        progress(done / len(islands))
        options = {"kind": kind, "difficulty": difficulty, "grid": grids[number % len(grids)]}
        found.setdefault((kind, difficulty), []).append(
            examined(Recipe(WildMode(), options, f"{seed} {number}"))
        )
    return found


def examined(recipe: Recipe) -> Findings:
    began = time.perf_counter()
    match = Match.begin(recipe)
    made, forecast, par = time.perf_counter(), match.foresight, match.run.start.par
    hint = advice_on(match.saved(1), forecast, True, unwatched).route
    hinted, (top, promised) = time.perf_counter(), paces(match.run.start)
    steps = (
        [frame for frame, _, action in hint.actions if action not in match.run.rules.actions] if hint else []
    )
    is_at_pace = all((frame - steps[0]) % promised == 0 for frame in steps)
    best, steady = match.again(), match.again()
    fastest = quickest(match.run.world, forecast, top, par.solution if par else []).best
    is_won = (
        _follow(match.again(), par.run if par else [])
        and _follow(best, route_to(fastest).actions if fastest else [])
        and _follow(steady, hint.actions if hint else [])
    )
    land, on_foot = forecast.dry, search_on_foot(match.run.world, forecast, top)
    return Findings(
        is_won=is_won and is_at_pace,
        best_seconds=best.run.frame / FRAMES_PER_SECOND,
        share_of_clock=best.run.frame / forecast.end,
        land_gone=float(steady.run.world.single(Ground).flooded[land].mean()),
        needs_gear=not on_foot.run(any_will_do=True) and on_foot.exhaustive,
        walker_wins=_bot_wins(match, nearest, promised, uses_gear=False),
        nearest_wins=(_bot_wins(match, nearest, promised), _bot_wins(match, nearest, top)),
        soonest_wins=(_bot_wins(match, sinks_soonest, promised), _bot_wins(match, sinks_soonest, top)),
        seconds_to_make=made - began,
        seconds_to_hint=hinted - made,
    )


def _follow(match: Match, actions: list[Stamped]) -> bool:
    return play_with(match, Script(actions), lambda: not actions or match.run.frame > actions[-1][0])


def _bot_wins(match: Match, rank: Rank, pace: int, *, uses_gear: bool = True) -> bool:
    bot = OnePieceAtATime(match.foresight, rank, pace, uses_gear=uses_gear)
    return play_with(match.again(), bot, lambda: bot.has_given_up)
