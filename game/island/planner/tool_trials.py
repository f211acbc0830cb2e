"""Tries the tool in hand, as a leg reaches each place that is worth it."""

from collections.abc import Iterator
from dataclasses import replace

from components.island.hand_tools import Worksite
from game.island.planner import worksites
from game.island.planner.legs import Layer, Leg
from game.island.planner.moves import plain_moves
from game.island.planner.outlook import Spell
from game.island.planner.stops import Arrival, Stop, Use
from game.island.planner.worksites import Purpose
from systems.core.bitboard import bits_of, cells_of
from systems.core.rulebook import Rulebook
from systems.island.worksite import cells_ahead, change_at

SURVEY_EFFORT, TRIAL_EFFORT, CHANGE_EFFORT = 12, 4, 150
"""In frontier steps."""


class ToolTrials:
    def __init__(
        self, rules: Rulebook, stop: Stop, leg: Leg, pieces: list[int], wanted: int, is_wary: bool
    ) -> None:
        self._is_wary = is_wary
        self._rules, self._stop, self._leg, self._pieces, self._wanted = rules, stop, leg, pieces, wanted
        self._rafts = bits_of(stop.gear.rafts)
        self._served = 0
        self._surveys: dict[Layer, tuple[Spell, dict[Purpose, list[int]]]] = {}
        """For each purpose and direction, the cells from which it has not been tried."""

    def uses(self) -> Iterator[Stop]:
        leg = self._leg
        spell = leg.outlook.at(leg.step + 1).spell
        for layer in (leg.main, leg.spent):
            reach = layer.going_on & spell.dry
            if not reach or layer.air_until:
                continue
            if layer not in self._surveys or self._surveys[layer][0] is not spell:
                self._surveys[layer] = spell, {it: list(it.stands) for it in self._purposes(spell, reach)}
            for purpose, untried in self._surveys[layer][1].items():
                is_open = reach & purpose.anywhere and not purpose.gain & self._served
                if is_open and (used := next(self._tries(spell, layer, purpose, untried), None)):
                    self._served |= purpose.gain
                    yield used

    def _purposes(self, spell: Spell, reach: int) -> list[Purpose]:
        self._leg.effort += SURVEY_EFFORT
        dams = (worksites.dam(self._stop.outlook, piece) for piece in self._pieces)
        return [
            *worksites.crossings(spell, reach, self._wanted),
            *(purpose for frame, purpose in filter(None, dams) if spell.frame < frame),
            *(
                purpose
                for raft in sorted(self._stop.gear.rafts)
                for purpose in worksites.breaches(spell, raft)
            ),
        ]

    def _tries(self, spell: Spell, layer: Layer, purpose: Purpose, untried: list[int]) -> Iterator[Stop]:
        """A tool is aimed by pressing toward what blocks the way, or else by arriving in that direction."""
        leg, plain = self._leg, plain_moves(spell.walk.geometry)
        for direction, cells in enumerate(untried):
            if not (cells := cells & layer.going_on):
                continue
            back = worksites.opposite(spell, direction)
            blocked = cells & ~plain.along(
                back, spell.moves.along(direction, cells) & (spell.dry | self._rafts)
            )
            moves = leg.outlook.at(leg.step).spell.moves
            entered = moves.along(direction, layer.gone_on) & ~moves.unusual & ~leg.no_return
            untried[direction] &= ~(blocked | entered)
            for cell in cells_of(cells & (blocked | entered)):
                behind = None if blocked >> cell & 1 else int(spell.walk.geometry.neighbours[cell, back])
                if used := self._use(spell, Arrival(leg, layer, leg.step, behind), purpose, cell, direction):
                    yield used

    def _use(
        self, spell: Spell, arrival: Arrival, purpose: Purpose, cell: int, direction: int
    ) -> Stop | None:
        tool, walk, step = self._stop.gear.tool, spell.walk, arrival.step + 1
        assert tool
        way = walk.geometry.directions[direction]
        site = Worksite(
            spell.heights, spell.flooded, spell.level, cell, cells_ahead(walk.geometry, cell, way)
        )
        change = change_at(self._rules, tool.kind, site)
        self._leg.effort += TRIAL_EFFORT
        if not change or not purpose.is_served_by(cell, direction, change):
            return None
        if self._is_wary and self._stop.outlook.will_move(change.cells, walk.frame_of(step)):
            return None
        outlook = self._stop.outlook.after(change, walk.frame_of(step) + 1)
        self._leg.effort += CHANGE_EFFORT
        if not (outlook.at(step).dry | self._rafts) >> cell & 1:
            return None
        there = self._stop.onward(arrival, cell)
        gear = replace(there.gear, tool=tool._replace(amount=tool.amount - 1) if tool.amount > 1 else None)
        return replace(
            there, step=step, gear=gear, outlook=outlook, use=Use(tool, way, arrival.came_from is None)
        )
