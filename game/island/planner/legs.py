"""Everywhere that a player with gear can get to from one stop: on foot, by one swim, or by raft."""

from collections.abc import Iterator
from dataclasses import dataclass, field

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


class Leg:
    """`main` is how the player starts out. `spent` is on foot, after a swim or a sail."""

    def __init__(self, outlook: Outlook, main: Layer, air_steps: int, rafts: int, stops: int) -> None:
        """`air_steps` is for a suit that is still closed. A walk ends at any of `stops`."""
        self.outlook, self.main, self.step = outlook, main, main.first
        self.spent = Layer(main.first, [0], [main] if main.is_sailing or main.air_until else [])
        self.swims: list[Layer] = []
        main.going_on = main.reaches[0]
        self.effort = 0
        self._air_steps, self._rafts, self._stops = air_steps, rafts, stops
        self._had_ended = 0
        self._footing: object = None
        self._opened: tuple[int, int, object] = (-air_steps, 0, None)

    def layers(self) -> Iterator[Layer]:
        yield self.main
        yield self.spent
        yield from reversed(self.swims)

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

    def path(
        self, layer: Layer, step: int, cell: int, came_from: int | None = None
    ) -> list[tuple[int, Layer]]:
        """The cell and the layer at each step after the first, up to `step`."""
        geometry, path, heading = self.outlook.walk.geometry, [(cell, layer)], 0
        for earlier in range(step - 1, self.main.first, -1):
            (here, layer), moves = path[-1], self.outlook.at(earlier + 1).spell.moves
            for source in (layer, *layer.sources):
                reach = self._going_on(source, earlier)
                reach &= 1 << came_from if came_from is not None and len(path) == 1 else -1
                before, heading = moves.before(here, reach, heading)
                if before is not None:
                    break
            assert before is not None
            path.append((before, source))
        return (
            [(here % geometry.cells, layer) for here, layer in reversed(path)]
            if step > self.main.first
            else []
        )

    def _going_on(self, layer: Layer, step: int) -> int:
        """Less those who have come to a stop, or boarded a raft."""
        reach = layer.at(step)
        if step == self.main.first or layer.is_sailing:
            return reach
        return reach & ~(self._stops | self._rafts & self.outlook.at(step).spell.wet)

    def _could_open(self, footing: Footing) -> bool:
        return bool(self._air_steps) and self._opened[1:] != (self.main.reaches[-1], footing.spell)

    def _spread(self, footing: Footing) -> bool:
        """Whether anyone has got anywhere new."""
        main, spent, step, onward = self.main, self.spent, self.step, footing.spell.moves.onward
        ground = footing.dry | self._rafts & footing.open
        before, has_ended = main.going_on, self._stops | self._rafts & footing.spell.wet
        if (
            self._could_open(footing)
            and before
            and (step - self._opened[0]) * OPENINGS_A_SWIM >= self._air_steps
        ):
            self._opened = step, main.reaches[-1], footing.spell
            self.swims.append(Layer(step, [], [main], step + self._air_steps, opens_suit=True))
            spent.sources.append(self.swims[-1])
        ashore = onward(spent.going_on, ground) if spent.going_on else 0
        if main.is_sailing:
            main.reaches.append(onward(before, footing.wet & ~self._stops))
            ashore |= onward(before, footing.dry)
        elif not main.air_until:
            main.reaches.append(onward(before, ground))
        else:
            main.reaches.append(onward(before, footing.open) if step < main.air_until else 0)
            ashore |= onward(before, ground) if step >= main.air_until else 0
        for swim in self.swims:
            reach = swim.reaches[-1] & ~self._had_ended if swim.reaches else before
            if step < swim.air_until:
                swim.reaches.append(onward(reach, footing.open))
            else:
                ashore |= onward(reach, ground)
        self.swims = [swim for swim in self.swims if step < swim.air_until]
        spent.reaches.append(ashore)
        main.gone_on, main.going_on = before, main.reaches[-1] & ~(0 if main.is_sailing else has_ended)
        spent.gone_on, spent.going_on, self._had_ended = spent.going_on, ashore & ~has_ended, has_ended
        self.effort += 2 + len(self.swims)
        return main.reaches[-1] != main.reaches[-2] or ashore != spent.reaches[-2]
