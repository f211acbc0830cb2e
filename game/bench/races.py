"""Races between computers: who wins, and whether a tool changed the other's route."""

from dataclasses import dataclass, replace

from components.core.world import Player
from components.island.ground import Ground
from components.island.hand_tools import ToolUsed
from game.engine.match import Match
from game.island.race.rival import Rival
from game.island.race.sight import Land, sight_of, tide_map_of
from game.island.race.styles import STYLES
from game.island.race.tide_map import FAR, Gait
from systems.core.teams import winner_of
from systems.core.world import FRAMES_PER_SECOND, World


@dataclass(frozen=True)
class Detour:
    """The steps that a tool added to the other racer's quickest way. A short cut is below 0."""

    to_goal: int  # to its piece, or to the helicopter if it has one
    in_all: int  # until it has delivered


@dataclass(frozen=True)
class Raced:
    winner: int | None
    seconds: float
    detours: list[Detour]  # one for each use of a tool


def raced(island: Match, levels: tuple[str, str], same_pace: bool = False) -> Raced:
    """At the `same_pace`, both are as quick as the hard level, and differ only in judgement."""
    match, detours = island.again(), []
    world, rivals = match.run.world, [Rival(match, player, level) for player, level in enumerate(levels)]
    before = world.single(Ground).heights.tobytes()
    if same_pace:
        hard = STYLES["hard"]
        for rival in rivals:
            rival.style = replace(rival.style, pace=hard.pace, reaction=hard.reaction, dawdling=hard.dawdling)

    def note_tools(events: list[object]) -> None:
        nonlocal before
        uses = [event for event in events if isinstance(event, ToolUsed)]
        if len(uses) == 1:  # of two at once, neither can be credited
            detours.append(_detour(world, rivals[1 - world.get(uses[0].player, Player).index], before))
        if uses:
            before = world.single(Ground).heights.tobytes()

    match.attach(note_tools)
    match.seat(rivals)
    while match.run.status == "playing":
        match.advance()
    return Raced(winner_of(world), match.run.frame / FRAMES_PER_SECOND, detours)


def _detour(world: World, rival: Rival, before: bytes) -> Detour:
    """On foot and at its own pace, from where it is to the piece that it has chosen, and on home."""
    sight = sight_of(world, rival.player)
    goals = [sight.pad] if sight.own.is_laden else [it for it in sight.pieces if it == rival.piece]
    if not goals or sight.own.is_wet:
        return Detour(0, 0)
    gait = Gait(sight.top_pace * rival.style.pace // 10, 0)

    def steps_over(land: Land) -> tuple[int, int]:
        tide_map = tide_map_of(land)
        there = tide_map.steps_between(sight.own.cell, goals[0], sight.frame, gait)
        back = tide_map.steps_between(goals[0], sight.pad, sight.frame + there * gait.pace, gait)
        return there, min(there + back, FAR)

    was, now = steps_over(replace(sight.land, heights=before)), steps_over(sight.land)
    return Detour(now[0] - was[0], now[1] - was[1])
