"""The winning run that a level carries, as a route: the fallback when the search finds nothing better."""

from components.core.world import Player
from components.island.hand_tools import Aim, Tool
from game.engine.run import Run
from game.island.planner.directions import Cue, Route, waits
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import player_cells


def known_steps_left(run: Run) -> int | None:
    """None unless all that has been played so far was part of it."""
    par, played = run.start.par, run.played
    if not par or run.start.players > 1 or len(played) >= len(par.run):
        return None
    is_kept_to = par.run[: len(played)] == played and par.run[len(played)][0] >= run.frame
    return par.score - run.score if is_kept_to else None


def known_route(run: Run, pace: int) -> Route | None:
    """What is left of it. It is played through the real systems, and is None unless it wins."""
    assert run.start.par
    rest, first = run.start.par.run[len(run.played) :], run.frame + 1
    trial = Run(run.rules, run.start, rest, [run.snapshot()])
    player, path, cues = trial.world.query(Player)[0][0], player_cells(trial.world), []
    uses = {frame: action for frame, _, action in rest if action in run.rules.actions}
    while trial.status == "playing" and trial.frame <= rest[-1][0] + FRAMES_PER_SECOND:
        if action := uses.get(trial.frame):
            (here,), tool = player_cells(trial.world), trial.world.find(player, Tool)
            if tool and tool.action == action:
                toward = trial.world.geometry.step(here, trial.world.get(player, Aim).direction)
                cues.append(Cue(0, here, trial.frame, action, toward, tool.kind))
            else:
                cues.append(Cue(0, here, trial.frame, action, None, "suit"))
        trial.step()
        if (cell := player_cells(trial.world)[0]) != path[-1] or trial.frame >= first + len(path) * pace - 1:
            path.append(cell)
    cues += waits(0, path, lambda step: first + (step - 1) * pace)
    return (
        Route(rest, [path], trial.frame, sorted(cues, key=lambda cue: cue.frame))
        if trial.status == "won"
        else None
    )
