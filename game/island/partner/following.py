"""Plays one part of a route for two, beside a partner who may not keep to theirs."""

from collections import deque
from itertools import groupby
from typing import NamedTuple

from components.core.world import Position
from components.island.ground import FOOT, Ground
from components.island.hand_tools import Tool
from components.island.water_rise import Tide
from components.island.ways import Vessel
from components.island.winches import Winch
from game.engine.run import Run
from game.island.controls import ready_walker
from game.island.planner.directions import Cue, Route
from systems.core.world import World
from systems.island.engines import ENGINE
from systems.island.movement import destination, player_cells, player_entity
from systems.island.pickup import pieces_left
from systems.island.worksite import tool_change

JOINS_WITHIN = 8
"""Steps. A route is made from where one was when it was asked for, so one may be this far along it."""


class Move(NamedTuple):
    frame: int
    action: str
    origin: int
    end: int  # the same cell, for a turn or the use of gear


class Following:
    """It is never ahead of the route's times, and makes up for lost time by a step in every `gap` frames."""

    def __init__(self, route: Route, player: int, gap: int) -> None:
        self.route, self._player, self._gap = route, player, gap
        self._moves = deque(_moves_of(route, player))
        self._waits = [cue for cue in route.cues if cue.player == player and cue.until is not None]
        self.next_step = 0
        """The first frame in which it may step again."""

    @property
    def upcoming(self) -> Move | None:
        return self._moves[0] if self._moves else None

    @property
    def heading(self) -> list[int]:
        """As far as the next thing that it does."""
        frame = self._moves[0].frame if self._moves else 0
        cues = (it.frame for it in self.route.cues if it.player == self._player and it.frame > frame + 1)
        until = min(cues, default=self.route.end + 1)
        return [cell for cell, _ in groupby(it.end for it in self._moves if it.frame + 1 < until)]

    def join_at(self, cell: int) -> bool:
        """False if the route does not lead through that cell soon."""
        if cell == self.route.paths[self._player][0]:
            return True
        for _ in range(JOINS_WITHIN):
            if not self._moves or (move := self._moves.popleft()).origin == move.end:
                break
            if move.end == cell:
                return True
        return False

    def awaited_on(self, cell: int) -> Cue | None:
        """What it must stay on this cell for, until the partner has done their share."""
        last = self._moves[0].frame + 1 if self._moves else self.route.end + self.route.pace
        return next((cue for cue in self._waits if cue.cell == cell and cue.frame <= last), None)

    def action(self, run: Run) -> str | None:
        cells = player_cells(run.world)
        here, partners = cells[self._player], cells[1 - self._player]
        while (cue := self.awaited_on(here)) and _is_met(run.world, cue, partners):
            self._waits.remove(cue)
        move = self.upcoming
        if not move or run.frame < move.frame or move.origin != here or self.awaited_on(here):
            return None
        if run.frame < self.next_step or not self._is_safe(run.world, move, partners):
            return None
        if move.action not in run.rules.actions and ready_walker(run, self._player) is None:
            return None
        self.next_step = run.frame + (self._gap if move.end != here else 1)
        return self._moves.popleft().action

    def _is_safe(self, world: World, move: Move, partners: int) -> bool:
        entity = player_entity(world, self._player)
        if move.end == move.origin:
            return move.action in world.geometry.directions or not would_swamp(world, entity, move, partners)
        winches = world.query(Winch, Position)
        would_drop = any(place.cell == move.origin and partners in it.span for _, it, place in winches)
        return not would_drop and destination(world, entity, move.action) == move.end


def _is_met(world: World, wait: Cue, partners: int) -> bool:
    """An engine is gone as soon as the partner is alongside."""
    is_lifted = wait.sprite == ENGINE and wait.cell not in pieces_left(world)
    return is_lifted or partners == wait.until


def would_swamp(world: World, player: int, move: Move, partners: int) -> bool:
    """Whether a tool is about to let the sea in, while the partner is in a hollow and on no raft."""
    tool, heights, level = world.find(player, Tool), world.single(Ground).heights, world.single(Tide).level
    change = tool_change(world, player) if tool and tool.action == move.action else None
    is_aboard = any(place.cell == partners for _, _, place in world.query(Vessel, Position))
    return bool(change and max(min(change.heights), heights[partners]) < level * FOOT and not is_aboard)


def _moves_of(route: Route, player: int) -> list[Move]:
    path, moves = route.paths[player], []
    for frame, _, action in (it for it in route.actions if it[1] == player):
        step = route.step_at(frame + 1)
        moves.append(Move(frame, action, path[step - 1], path[step]))
    # A suit is opened in the frame of the step that needs it.
    return [
        move._replace(end=move.origin) if after and after.frame == move.frame else move
        for move, after in zip(moves, [*moves[1:], None], strict=False)
    ]
