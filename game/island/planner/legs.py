"""Everywhere that a player with gear can get to from one stop: on foot, by one swim, or by raft."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.island.planner.moves import Moves
from game.island.planner.outlook import Footing, Outlook

OPENINGS_A_SWIM = 6
"""The suit is tried this often in the time that its air lasts, rather than at every step."""


@dataclass(eq=False)
class Layer:
    """The reach, step by step, of one way of travelling."""

    first: int
    reaches: list[int]
    sources: list["Layer"] = field(default_factory=list)  # those from which one can come to be in it
    air_until: int = 0  # the step by which a swimmer must be ashore
    is_sailing: bool = False
    opens_suit: bool = False
    going_on: int = 0  # the latest reach, less those who have come to a stop
    gone_on: int = 0  # the same, a step earlier

    def at(self, step: int) -> int:
        return self.reaches[step - self.first] if 0 <= step - self.first < len(self.reaches) else 0


class Stride(NamedTuple):
    step: int
    cell: int  # where it ends
    direction: str  # empty for a wait
    is_wet: bool
    layer: Layer


class Leg:
    """`main` is how the player starts out. `spent` is on foot, after a swim or a sail."""

    def __init__(self, outlook: Outlook, main: Layer, air_steps: int, rafts: int, stops: int) -> None:
        """`air_steps` is for a suit that is still closed. A walk ends at any of `stops`.

        If it begins on one, it can wait there but not come back, which would swap the tools again.
        """
        self.outlook, self.main, self.step = outlook, main, main.first
        self.spent = Layer(main.first, [0], [main] if main.is_sailing or main.air_until else [])
        self.swims: list[Layer] = []
        main.going_on = main.reaches[0]
        self.effort = 0
        self.no_return = stops & main.going_on
        self.air_steps, self.rafts, self._stops = air_steps, rafts, stops & ~self.no_return
        self._had_ended = 0
        self._footing: object = None
        self._opened: tuple[int, int, object] = (-air_steps, 0, None)

    def layers_at(self, cells: int) -> list[Layer]:
        """Those that are on any of these cells now, and not afloat. The least costly come first."""
        layers = (self.main, self.spent, *self.swims[::-1])
        return [layer for layer in layers if layer.reaches[-1] & cells and not layer.is_sailing]

    def advance(self, latest: int) -> Footing | None:
        """To the next step at which anything changes. None if there is none, up to `latest`."""
        main, spent = self.main, self.spent
        while self.step < latest and (main.reaches[-1] or spent.reaches[-1] or self.swims):
            self.step += 1
            footing = self.outlook.at(self.step)
            is_new, self._footing = footing[:3] != self._footing, footing[:3]
            if self._spread(footing) or self.swims or is_new or main.air_until >= self.step:
                return footing
            idle = min(footing.until, latest) - self.step
            if idle > 0 and not self._could_open(footing):
                main.reaches += main.reaches[-1:] * idle
                spent.reaches += spent.reaches[-1:] * idle
                self.step += idle
        return None

    def strides(self, layer: Layer, last: int, cell: int, came_from: int | None = None) -> list[Stride]:
        """How to be on a cell at a step, traced back from there."""
        geometry, strides, here, heading = self.outlook.walk.geometry, list[Stride](), cell, 0
        for step in range(last, self.main.first, -1):
            footing = self.outlook.at(step)
            moves, safe = footing.spell.moves, self._safe(layer, footing) & ~self.no_return
            # Whoever is on the cell of no return has waited there.
            only = here if self.no_return >> here & 1 else came_from if step == last else None
            for source in (layer, *layer.sources):
                reach = self._going_on(source, step - 1) & (-1 if only is None else 1 << only)
                reach &= ~self._afloat(footing) if layer.air_until else -1
                before, heading = moves.before(here, reach, safe | 1 << here % geometry.cells, heading)
                if before is not None:
                    break
            assert before is not None
            origin, end = before % geometry.cells, here % geometry.cells
            direction = moves.direction(origin, end, safe) if origin != end else ""
            entered = geometry.step(origin, direction) if direction else end
            is_wet = bool((1 << entered | 1 << end) & ~footing.dry)
            strides.append(Stride(step, end, direction, is_wet, layer))
            here, layer = before, source
        return strides[::-1]

    def _going_on(self, layer: Layer, step: int) -> int:
        """Less those who have come to a stop, or boarded a raft."""
        reach = layer.at(step)
        if step == self.main.first or layer.is_sailing:
            return reach
        return reach & ~(self._stops | self._afloat(self.outlook.at(step)))

    def _afloat(self, footing: Footing) -> int:
        return self.rafts & footing.spell.wet

    def _safe(self, layer: Layer, footing: Footing) -> int:
        """The cells on which a step can end, and leave someone in that layer."""
        if layer.is_sailing:
            return footing.wet & ~self._stops & ~self.rafts
        return footing.open if layer.air_until else footing.dry | self.rafts & footing.open

    def _could_open(self, footing: Footing) -> bool:
        return bool(self.air_steps) and self._opened[1:] != (self.main.reaches[-1], footing.spell)

    def _spread(self, footing: Footing) -> bool:
        """Whether anyone has got anywhere new."""
        main, spent, step = self.main, self.spent, self.step
        onward = self._onward_with_no_return if self.no_return else Moves.onward
        moves, ground, afloat = footing.spell.moves, self._safe(spent, footing), self._afloat(footing)
        before, has_ended = main.going_on, self._stops | afloat
        if before and self._could_open(footing):
            self._open_if_due(footing)
        landing = spent.going_on
        if main.air_until and step >= main.air_until:
            main.reaches.append(0)
            landing |= before
        else:
            # Whoever's raft has just floated would take it along, and not swim.
            leaving = before & ~afloat if main.air_until else before
            main.reaches.append(onward(moves, leaving, self._safe(main, footing)))
            landing |= before if main.is_sailing else 0
        for swim in self.swims:
            reach = swim.reaches[-1] & ~self._had_ended if swim.reaches else before
            if step < swim.air_until:
                swim.reaches.append(onward(moves, reach & ~afloat, footing.open))
            else:
                landing |= reach
        self.swims = [swim for swim in self.swims if step < swim.air_until]
        spent.reaches.append(ashore := onward(moves, landing, ground) if landing else 0)
        main.gone_on, main.going_on = before, main.reaches[-1] & ~(0 if main.is_sailing else has_ended)
        spent.gone_on, spent.going_on, self._had_ended = spent.going_on, ashore & ~has_ended, has_ended
        self.effort += 2 + len(self.swims)
        return main.reaches[-1] != main.reaches[-2] or ashore != spent.reaches[-2]

    def _open_if_due(self, footing: Footing) -> None:
        if (self.step - self._opened[0]) * OPENINGS_A_SWIM >= self.air_steps:
            self._opened = self.step, self.main.reaches[-1], footing.spell
            self.swims.append(Layer(self.step, [], [self.main], self.step + self.air_steps, opens_suit=True))
            self.spent.sources.append(self.swims[-1])

    def _onward_with_no_return(self, moves: Moves, reach: int, safe: int) -> int:
        return moves.onward(reach, safe & ~self.no_return) | reach & safe & self.no_return
