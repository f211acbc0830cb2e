"""The one standing message over an island in play."""

from components.island.movement import Swimming
from components.island.suit import SwimGear
from components.island.ways import Climber, Vessel
from game.engine.match import Match
from game.island.adviser import IslandAdviser
from game.island.crew import role_of, title_of
from game.island.dangers import time_text
from game.island.planner.routes import lifelines
from systems.core.seconds import seconds_in
from systems.core.world import World


def standing_message(
    match: Match, adviser: IslandAdviser, ahead: int, rewind_cap: str, is_alone: bool
) -> str:
    run, advice, waiting = match.run, adviser.advice, sorted(match.waiting_for)
    if run.status != "playing":
        return ""
    if ahead and adviser.almanac:
        level = adviser.almanac.level_at(run.frame + ahead)
        return f"The island in {time_text(seconds_in(ahead))}: water at {level} ft"
    if advice and advice.hopeless:
        return f"There is no way out. Press {rewind_cap} to rewind."
    if adviser.stuck and (_plans_with_gear(run.world) or not run.world.query(Swimming)):
        found = "No route found" if _plans_with_gear(run.world) else "No route found on foot"
        ways = " or ".join(lifelines(run.world))
        return f"{found}. {f'Try {ways}, or press' if ways else 'Press'} {rewind_cap} to rewind."
    if adviser.thinking:
        return "Looking for a route…"
    if len(waiting) == 1 and not is_alone:
        role = role_of(run.world, waiting[0])
        who = f"the {role.name}" if role else title_of(run.world, waiting[0]).replace("Player", "player")
        return f"Waiting for {who} to press a movement key"
    if waiting:
        when = "you move" if is_alone else "you have both pressed a movement key"
        return f"The clock starts when {when}"
    return ""


def _plans_with_gear(world: World) -> bool:
    return any(world.query(kind) for kind in (Climber, SwimGear, Vessel))
