"""What stands on the island: pilots, ghosts, the helicopter, pieces and whatever mods add."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from components.core.teams import Absent, Outcome
from components.core.world import Look, Player, Position
from components.island.carrying import Carrier
from components.island.floundering import Floundering
from components.island.ground import Ground
from components.island.movement import Swimming, Walker
from components.island.pickup import Target
from components.island.pulling_out import PulledOut
from components.island.rafts import Sailing
from components.island.rescue import Aboard
from components.island.ways import Vessel
from game.engine.run import Run
from game.island.bridges import Bridge
from game.island.crew import figure_of, role_of
from game.island.jobs import Ghost
from game.island.scenery.layout import Point, centre_of
from game.island.scenery.terrain import Terrain
from game.island.views.camera import Camera
from game.island.views.effects import LIFT_SECONDS, PULL_SECONDS, Effects
from game.island.views.farewell import OVER, draw_flag, has_flown, seconds_since_end
from game.island.views.helicopter import draw_grounded, draw_leaving
from game.island.views.labels import Labels
from game.modding.display import looks
from game.ui import theme
from game.ui.rect import Rect
from game.ui.strokes import draw_outlined
from systems.core.geometry import Geometry
from systems.core.teams import winner_of
from systems.island.engines import ENGINE
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left
from systems.island.rescue import has_helicopter, helicopter_cell
from systems.island.ways import is_awash
from systems.island.winches import WINCH

MOST_KEPT_CLEAR = 40
"""Of the things that are not goals: a mod may strew hundreds."""
SHADOW, SUNKEN = theme.faded(theme.WELL, 0.5), theme.faded((190, 222, 255), 0.8)
ROPE = (255, 240, 220)


class Figures:
    """Draws one pane's figures for one frame, from the back to the front."""

    def __init__(
        self,
        labels: Labels,
        run: Run,
        terrain: Terrain,
        effects: Effects,
        still: bool,
        lowered: Mapping[Bridge, float],
    ) -> None:
        self._winches = {cell: (it, share) for it, share in lowered.items() for cell in it.winches}
        self._labels, self._canvas, self._camera = labels, labels.canvas, labels.camera
        self._run, self._world, self._effects, self._flooded = run, run.world, effects, terrain.ground.flooded
        self.clickable: list[tuple[Rect, int]] = []
        """The things that stand well clear of their own cells, with those cells."""
        self._lift = 0.4 if self._camera.snug else 1.0
        self._still, self._sway = still, 0.0 if still else effects.time
        self._size = figure_size(self._camera)
        self._since_end = seconds_since_end(run)
        self._standing: list[tuple[float, Callable[[], object]]] = []

    def draw(self, ghost: Ghost | None, ended: Ghost | None = None) -> None:
        """With the track of a run that has `ended`, the scenery is as that began."""
        visible = self._camera.seen.inset(-3 * self._size / self._camera.zoom)
        for entity, cell, look in self._looks_at_start(ended) if ended else looks(self._world):
            if not visible.contains(*centre_of(self._world.geometry, cell)):
                continue
            if not (shown := self._labels.lighting.opacity_on(cell)):
                continue
            x, y = self._spot(entity if entity > self._world.geometry.cells else None, cell)
            if look.flat:
                paint = theme.faded(look.tint, shown)
                self._canvas.sprite(look.sprite, x, y, self._camera.zoom * look.size, paint)
            elif look.sprite == WINCH and cell in self._winches:
                self._standing.append((y, partial(self._winch, cell, shown)))
            else:
                self._standing.append((y, partial(self._thing, entity, cell, look, (x, y), shown)))
        if has_helicopter(self._world):
            x, y = self._spot(None, helicopter_cell(self._world))
            order = math.inf if self._run.status == "won" else y - 1
            self._standing.append((order, partial(self._helicopter, x, y)))
        for index in range(len(ghost.frames) if ghost and self._run.frame <= ghost.end else 0):
            assert ghost
            cell = ghost.cell_at(index, self._run.frame)
            is_on_a_bridge = any(cell in bridge.cells for bridge, _ in self._winches.values())
            pose = "swim" if self._world.single(Ground).flooded[cell] and not is_on_a_bridge else ""
            self._standing.append((1e6, partial(self._pilot, ("ghost", index), index, cell, "", pose, 0.6)))
        for entity, player, position in self._world.query(Player, Position):
            if not self._world.has(entity, Aboard) and visible.contains(
                *centre_of(self._world.geometry, position.cell)
            ):
                # Over everything else, so that a pilot is never lost behind the helicopter.
                order = 2e6 + self._spot(entity, position.cell)[1]
                self._standing.append((order, partial(self._player, entity, player.index, position.cell)))
        for _, draw in sorted(self._standing, key=lambda entry: entry[0]):
            draw()
        for since, cell in self._effects.lifts:
            self._engine_aloft(cell, (self._effects.time - since) / LIFT_SECONDS)

    def _looks_at_start(self, track: Ghost) -> Iterator[tuple[int, int, Look]]:
        world, present = self._world, list(looks(self._world))
        yield from (it for it in present if world.has(it[0], Target))
        remaining = {entity for entity, _, _ in present}
        for entity, cell, look in track.scenery:
            yield entity if entity in remaining else world.cell_entity(cell), cell, look

    def _spot(self, figure: object, cell: int) -> Point:
        goal = centre_of(self._world.geometry, cell)
        place = goal if figure is None else self._effects.place_of(figure, goal)
        return (
            self._camera.place(self._world.geometry, cell) if place == goal else self._camera.to_screen(place)
        )

    def _occupy(self, cell: int, figure: Rect, *, can_be_clicked: bool = True) -> None:
        """Labels keep off a figure, and off the cell beneath it."""
        foot = max(figure.bottom, self._labels.at(cell)[1] + self._camera.zoom / 2)
        rect = figure._replace(height=foot - figure.y)
        self._labels.keep_clear(rect, cell)
        if can_be_clicked and self._size > 2 * self._camera.zoom:
            self.clickable.append((rect, cell))

    def _thing(self, entity: int, cell: int, look: Look, spot: Point, shown: float) -> None:
        (x, y), size = spot, self._size * (0.88 if self._camera.snug else 0.86) * look.size
        target = self._world.has(entity, Target)
        is_gear = look.sprite in ("suit", "kit", "spade")
        sunk = bool(self._flooded[cell]) and (target or is_gear)
        bob = math.sin(self._sway * 3 + entity) * size * (0.06 if target else 0.02)
        lift = 0 if self._world.has(entity, Vessel) else size * (0.6 if target else 0.3) * self._lift
        if target and not sunk:
            self._canvas.sprite("glow", x, y - lift * 0.92, size * 2.1, theme.faded(theme.GOLD, 0.6 * shown))
        if not self._flooded[cell] and not target:
            self._canvas.sprite("shadow", x, y + 1, size * 0.8, theme.faded(SHADOW, 0.5 * shown))
        paint = theme.faded(SUNKEN, 0.8 * shown) if sunk else theme.faded(look.tint, shown)
        facing = -1 if entity in self._effects.leftward else 1
        self._canvas.sprite(look.sprite, x, y - lift + bob, size, paint, stretch=facing)
        if target or is_gear or len(self._standing) <= MOST_KEPT_CLEAR:
            self._occupy(cell, Rect.around(x, y - lift, size, size), can_be_clicked=target or is_gear)

    def _winch(self, cell: int, shown: float) -> None:
        (bridge, lowered), size = self._winches[cell], self._size * 0.86
        x, y = winch_spot(self._camera, self._world.geometry, cell, bridge, lowered)
        is_held = cell in player_cells(self._world) and lowered > 0
        paint = theme.faded(SUNKEN, 0.8 * shown) if self._flooded[cell] else theme.faded(theme.WHITE, shown)
        self._canvas.sprite("winch_held" if is_held else WINCH, x, y + size * 0.06, size, paint)
        self._occupy(cell, Rect.around(x, y, size, size))

    def _engine_aloft(self, cell: int, share: float) -> None:
        x, y = self._spot(None, cell)
        y -= self._size * (0.3 + 1.3 * theme.ease(share * 1.6))
        self._canvas.sprite(ENGINE, x, y, self._size * 1.1, theme.faded(theme.WHITE, (1 - share) * 4))

    def _helicopter(self, x: float, y: float) -> None:
        world, size = self._world, self._size * (1.95 if self._camera.snug else 2.2)
        pad, lift = helicopter_cell(world), size * 0.3 * (0.6 if self._camera.snug else 1)
        shown = self._labels.lighting.opacity_on(pad)
        if not (has_flown(self._run) or shown):
            return
        body = Rect.around(x + size * 0.06, y - lift, size, size * 0.62)
        self._occupy(pad, body)
        if not has_flown(self._run):
            is_whole = self._run.status == "playing" and not pieces_left(world)
            is_sunk = bool(self._flooded[pad])
            draw_grounded(
                self._canvas, body, (x, y), is_whole=is_whole, is_sunk=is_sunk, sway=self._sway, shown=shown
            )
        elif self._since_end < OVER:
            if not self._still:
                draw_flag(self._canvas, (x, y), self._since_end, winner_of(world) or 0)
            draw_leaving(self._canvas, body, (x, y), self._camera.rect, self._since_end, still=self._still)

    def _player(self, entity: int, index: int, cell: int) -> None:
        world = self._world
        has_won = self._run.status == "won" and world.get(world.team_of(entity), Outcome).status == "won"
        in_water = is_awash(world, cell) and not (has_won or world.has(entity, Sailing))
        sinking = in_water and self._run.status != "playing" and not world.has(entity, Swimming)
        pose = "swim" if in_water else "stand" if world.has(entity, Sailing) else ""
        is_cheering = has_won or self._effects.lifts or self._effects.pulls
        pose = "flounder" if world.has(entity, Floundering) else pose or ("cheer" if is_cheering else "")
        alpha = max(1 - self._since_end / 1.2, 0) if sinking else 1
        if world.has(entity, Absent):  # under the water, until they are washed ashore
            pose, alpha = "swim", min(alpha, 0.4)
        place = self._pilot(entity, index, cell, world.get(entity, Walker).facing, pose, alpha)
        self._occupy(cell, self._with_load(entity, place), can_be_clicked=False)

    def _with_load(self, entity: int, pilot: Rect) -> Rect:
        """Draws the piece that they carry, overhead. Returns the room that both take."""
        hands = self._world.find(entity, Carrier)
        look = self._world.find(hands.piece, Look) if hands and hands.piece is not None else None
        if not look:
            return pilot
        size, x = self._size * 0.72, pilot.centre_x
        self._canvas.sprite("glow", x, pilot.y - size * 0.3, size * 2, theme.faded(theme.GOLD, 0.6))
        self._canvas.sprite(look.sprite, x, pilot.y - size * 0.3, size)
        return pilot._replace(y=pilot.y - size * 0.8, height=pilot.height + size * 0.8)

    def _pilot(self, figure: object, index: int, cell: int, facing: str, pose: str, alpha: float) -> Rect:
        """With no `pose` they stand or walk. Returns where they are drawn."""
        (x, y), size = self._spot(figure, cell), self._size
        walking = not pose and (x, y) != self._spot(None, cell)
        stride = int(self._effects.time * 9) % 2
        pose = pose or (f"walk{1 + stride}" if walking else "stand")
        if player_cells(self._run.world).count(cell) > 1:
            x += size * (index - 0.5) * (0.62 if role_of(self._world, index) else 0.44)
        left = facing == "left" if facing else figure in self._effects.leftward
        upright = (0.4 if self._camera.snug else 0.47) + 0.04 * (walking and stride)
        y -= size * (0.25 * self._lift if pose in ("swim", "flounder") else upright)
        if isinstance(figure, int) and figure in self._effects.pulls:
            x, y = self._on_the_rope(*self._effects.pulls[figure], (x, y))
        paint = theme.faded(theme.WHITE if facing else (200, 230, 255), alpha)
        if pose == "flounder":
            self._flounder(index, x, y, paint)
        else:
            self._canvas.sprite(
                figure_of(self._world, index, pose), x, y, size, paint, stretch=-1 if left else 1
            )
        return Rect.around(x, y, size * 0.85, size)

    def _on_the_rope(self, since: float, pull: PulledOut, landing: Point) -> Point:
        """Draws the rope, and returns where its end has swung to."""
        share, size = (self._effects.time - since) / PULL_SECONDS, self._size
        water, hands = (
            self._spot(None, pull.origin),
            self._spot(pull.helper, self._world.cell_of(pull.helper)),
        )
        x, y = (start + (end - start) * share for start, end in zip(water, landing, strict=True))
        y -= size * 0.9 * math.sin(share * math.pi) * (not self._world.has(pull.player, Floundering))
        draw_outlined(self._canvas, np.array([[hands[0], x], [hands[1] - size * 0.4, y]]), 2, ROPE)
        return x, y

    def _flounder(self, index: int, x: float, y: float, paint: theme.Paint) -> None:
        """Arms up, and tossing in the foam."""
        size, toss = self._size, math.sin(self._sway * 22)
        self._canvas.sprite(
            figure_of(self._world, index, "cheer"), x, y + size * 0.05 * toss, size, paint, 16 * toss
        )
        for side in (-1, 0, 1):
            self._canvas.sprite(
                "puff", x + side * size * 0.27, y + size * (0.36 - 0.04 * side * toss), size * 0.5
            )


def figure_size(camera: Camera) -> float:
    return max(28.0, camera.zoom * 1.7) if camera.snug else max(38.0, camera.zoom * 1.45)


def winch_spot(camera: Camera, geometry: Geometry, cell: int, bridge: Bridge, lowered: float) -> Point:
    """Of its hub. While it is held it stands aside, toward its bridge, or its holder would hide it."""
    (x, y), size = camera.place(geometry, cell), figure_size(camera)
    side = 1 if geometry.xs[bridge.middle] > geometry.xs[cell] else -1
    return x + side * size * 0.5 * lowered, y - size * 0.24
