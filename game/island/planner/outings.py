"""The stops that one leg can end at: a goal, a thing to take, a raft, or a use of a tool."""

from collections.abc import Iterator
from dataclasses import replace

from game.island.planner.stops import MORE_AIR, Arrival, Stop
from game.island.planner.tool_trials import ToolTrials
from systems.core.bitboard import cells_of
from systems.core.rulebook import Rulebook


class Outing:
    def __init__(self, rules: Rulebook, stop: Stop, latest: int) -> None:
        self._rules, self._stop, self._latest, self._leg = rules, stop, latest, stop.leg()
        self.is_sailing = self._leg.main.is_sailing
        self.effort = 0

    @property
    def items(self) -> int:
        """The cells on which there is something to take."""
        gear, can_dress = self._stop.gear, not (self._stop.gear.suit or self._leg.main.air_until)
        return (gear.tool_cells | (gear.suit_cells if can_dress else 0)) & ~(1 << self._stop.cell)

    def stops(
        self, goals: int, dry_goals: int, pieces: list[int], *, may_use_tool: bool, is_wary: bool
    ) -> Iterator[Stop]:
        """`dry_goals` count only while they are dry. A tool may dam the valley of any of `pieces`."""
        leg, stop, air_at = self._leg, self._stop, dict[int, int]()
        unfound = goals | dry_goals | leg.rafts
        bare_rafts = leg.rafts & ~(goals | dry_goals)  # worth a stop only once they float
        trials = ToolTrials(self._rules, stop, leg, pieces, unfound, is_wary)
        while unfound and (footing := leg.advance(self._latest)):
            due = unfound & ~(bare_rafts & ~footing.wet) & ~(dry_goals & footing.spell.wet)
            for layer in leg.layers_at(due):
                for cell in cells_of(layer.reaches[-1] & due):
                    air = max(layer.air_until - leg.step, 0)
                    is_free = layer is leg.main or (layer is leg.spent and not leg.air_steps)
                    if is_free or air >= air_at.get(cell, -MORE_AIR) + MORE_AIR:
                        unfound, due, air_at[cell] = unfound & ~(is_free << cell), due & ~(1 << cell), air
                        yield arrived(stop, Arrival(leg, layer, leg.step), cell)
            if may_use_tool and stop.gear.tool and leg.step >= stop.air_until:
                yield from trials.uses()
        self.effort += leg.effort

    def after_waiting_afloat(self) -> Iterator[Stop]:
        """A leg lands as early as it can, and a rising sea may then carry the shore away from the raft."""
        stop = self._stop
        leg, level = stop.leg(), stop.outlook.at(stop.step + 1).spell.level
        while (footing := leg.advance(self._latest)) and footing.wet >> stop.cell & 1:
            if footing.spell.level > level:
                yield stop.onward(Arrival(leg, leg.main, leg.step), stop.cell)
                break
        self.effort += leg.effort


def arrived(before: Stop, arrival: Arrival, cell: int) -> Stop:
    """Having taken whatever lies there."""
    stop = before.onward(arrival, cell)
    if cell == before.cell:
        return stop
    can_dress = not before.gear.suit and stop.air_until < stop.step
    return replace(stop, gear=stop.gear.after_taking(cell, can_dress=can_dress))
