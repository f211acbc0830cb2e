"""All of an island's drawbridges as they are shown: how far each has swung."""

import math

from components.island.ground import FOOT
from game.engine.run import Run
from game.island.almanac import Almanac
from game.island.bridges import Bridge, bridges_of, next_turn
from game.island.scenery.decking import decking_of
from game.island.scenery.relief import Relief
from game.island.scenery.terrain import Terrain
from game.island.views.drawbridges import Drawbridge, Pose
from game.island.views.labels import Labels
from game.ui.services import Ui
from systems.island.ways import deck_at

SWING_SECONDS = 0.25
"""Brief, since by the rules a deck is there, or gone, at once."""


class Bridges:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._time = ui, 0.0
        self.lowered: dict[Bridge, float] = {}
        """From 0, for raised, to 1."""
        self._shown: dict[object, Drawbridge] = {}
        self._shown_before = self._shown

    def follow(self, run: Run, relief: Relief, now: float, *, are_all_down: bool) -> None:
        """Once a frame. The result shows them all down, beneath the routes that crossed them."""
        world, before, decks = run.world, self.lowered, dict[int, float]()
        swing = 1.0 if self._ui.still or are_all_down else (now - self._time) / SWING_SECONDS
        self.lowered, self._time = {}, now
        self._shown, self._shown_before = {}, self._shown
        for bridge in bridges_of(world):
            goal = float(are_all_down or bool(bridge.held_winches(world)))
            was = before.get(bridge, goal)
            self.lowered[bridge] = min(max(goal, was - abs(swing)), was + abs(swing))
            lifts = decking_of(world.geometry, run.start, bridge).cell_lifts(relief.lifts) if goal else {}
            decks |= {cell: lift for cell, lift in lifts.items() if are_all_down or deck_at(world, cell)}
        relief.lay_decks(decks)

    def draw(self, labels: Labels, run: Run, terrain: Terrain, almanac: Almanac | None) -> None:
        """With an `almanac`, one that the next rise will close is flushed, as the ground shimmers."""
        pulse = 0.6 if self._ui.still else 0.45 + 0.35 * math.sin(self._time * 7)
        flooded = terrain.ground.flooded
        for number, (bridge, lowered) in enumerate(self.lowered.items()):
            is_doomed = (
                almanac is not None
                and run.status == "playing"
                and run.frame
                < next_turn(almanac, bridge, run.frame, usable=False)
                <= almanac.warned_until(run.frame)
            )
            is_drowned = terrain.level * FOOT > bridge.height and any(map(flooded.item, bridge.cells))
            jammed = tuple(filter(flooded.item, bridge.winches))
            self._laid_out(
                labels, run, Pose(bridge, number, lowered, pulse * is_doomed, is_drowned, jammed)
            ).draw(labels)
        if self.lowered:
            labels.canvas.flush()  # or the marks on a deck, which are panels, would lie beneath it

    def _laid_out(self, labels: Labels, run: Run, pose: Pose) -> Drawbridge:
        camera, geometry = labels.camera, run.world.geometry
        key = pose, camera.rect, camera.seen, camera.relief, camera.relief and camera.relief.version
        self._shown[key] = self._shown_before.get(key) or Drawbridge(
            labels, geometry, decking_of(geometry, run.start, pose.bridge), pose
        )
        return self._shown[key]
