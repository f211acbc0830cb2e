"""The winning run that a level carries, as a route: the fallback when the search finds nothing better."""

from components.island.hand_tools import Aim, Tool
from game.engine.run import Run
from game.island.planner.chores import has_crew
from game.island.planner.directions import Cue, Route, waits
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.movement import player_cells, player_entity


def is_known_better(run: Run, found: Route | None) -> bool:
    """False unless all that has been played so far was part of it."""
    par, played = run.start.par, run.played
    if not par or len(played) >= len(par.run) or (run.start.players > 1 and not has_crew(run.world)):
        return False
    is_kept_to = par.run[: len(played)] == played and par.run[len(played)][0] >= run.frame
    return is_kept_to and (not found or (run.start.players == 1 and par.score - run.score < found.steps))


def known_route(run: Run, pace: int) -> Route | None:
    """What is left of it. It is played through the real systems, and is None unless it wins."""
    assert run.start.par
    rest, first = run.start.par.run[len(run.played) :], run.frame + 1
    trial, cues = Run(run.rules, run.start, rest, [run.snapshot()]), list[Cue]()
    paths = [[cell] for cell in player_cells(trial.world)]
    uses = [it for it in rest if it[2] in run.rules.actions]
    while trial.status == "playing" and trial.frame <= rest[-1][0] + FRAMES_PER_SECOND:
        cues += [_cue_for(trial.world, *use) for use in uses if use[0] == trial.frame]
        trial.step()
        for path, cell in zip(paths, player_cells(trial.world), strict=True):
            if cell != path[-1] or trial.frame >= first + len(path) * pace - 1:
                path.append(cell)
    for player, path in enumerate(paths):
        cues += waits(player, path, lambda step: first + (step - 1) * pace)
    cues.sort(key=lambda cue: cue.frame)
    return Route(rest, paths, trial.frame, cues, first, pace) if trial.status == "won" else None


def _cue_for(world: World, frame: int, player: int, action: str) -> Cue:
    entity = player_entity(world, player)
    here, tool = world.cell_of(entity), world.find(entity, Tool)
    if not tool or tool.action != action:
        return Cue(player, here, frame, action, None, "suit")
    return Cue(
        player, here, frame, action, world.geometry.step(here, world.get(entity, Aim).direction), tool.kind
    )
