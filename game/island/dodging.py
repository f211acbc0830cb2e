"""A computer player's reflex. Its plan avoids deadly cells, but it may be late, or have no plan."""

from game.island.planner.forecast import Forecast, hazards_ahead
from systems.core.world import World
from systems.island.movement import destination
from systems.island.ways import frames_onto, is_awash

LOOKS_AHEAD = 120  # frames


class Reflex:
    """For one walker, in one frame."""

    def __init__(self, world: World, walker: int, forecast: Forecast | None, spare: int = 0) -> None:
        """`spare` is the frames by which their next step may be late."""
        self._world, self._walker, self._spare = world, walker, spare
        self._waits = hazards_ahead(world, forecast, LOOKS_AHEAD)

    def forbids(self, cell: int) -> bool:
        """Whether it would be deadly before they could step off it again."""
        return cell in self._waits and self._waits[cell] <= self._stay_on(cell) + self._spare

    def outlasts(self, frame: int) -> bool:
        """Whether their own cell is safe until a step that is sent in that frame."""
        return self._waits.get(self._world.cell_of(self._walker), LOOKS_AHEAD) > frame - self._world.frame

    def escape(self) -> str | None:
        """If their own cell is about to be deadly, the step toward the nearest that is not."""
        world, here = self._world, self._world.cell_of(self._walker)
        if here not in self._waits or self._waits[here] > 3 * self._stay_on(here) + self._spare:
            return None
        ends = {way: destination(world, self._walker, way) for way in world.geometry.directions}
        safety = {
            way: self._safety(end)
            for way, end in ends.items()
            if end is not None
            and not is_awash(world, end)
            and self._waits.get(end, LOOKS_AHEAD) > self._stay_on(end)
        }
        return max(safety, key=safety.__getitem__, default=None)

    def _stay_on(self, cell: int) -> int:
        return frames_onto(self._world, cell, self._world.setting("frames_per_step", "movement"))

    def _safety(self, cell: int) -> tuple[int, int]:
        beside = (self._waits.get(it, LOOKS_AHEAD) for it in self._world.geometry.around(cell))
        return self._waits.get(cell, LOOKS_AHEAD), max(beside)
