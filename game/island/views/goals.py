"""The timers over pieces and the helicopter, and the pointers to those that are out of view."""

import math

from components.core.world import Look, Position
from components.island.ground import Ground
from components.island.pickup import Target
from game.engine.run import Run
from game.island.planner.forecast import NEVER, Forecast
from game.island.scenery.layout import Point, centre_of
from game.island.views.camera import Camera
from game.island.views.figures import figure_size
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.core.world import FRAMES_PER_SECOND
from systems.island.rescue import helicopter_cell

WARNING_SECONDS = 12
MOST_POINTERS, POINTER_ROOM = 4, 62


def seconds_until(run: Run, forecast: Forecast | None, cell: int, *, wet: bool = True) -> int | None:
    frame = forecast.next_frame(cell, run.frame, wet=wet) if forecast else NEVER
    return None if frame == NEVER else -((run.frame - frame) // FRAMES_PER_SECOND)


class Goals:
    def __init__(
        self, canvas: Canvas, camera: Camera, run: Run, forecast: Forecast | None, sway: float
    ) -> None:
        self._canvas, self._camera, self._run, self._forecast, self._sway = (
            canvas,
            camera,
            run,
            forecast,
            sway,
        )

    def draw(self, studying: bool, covered: Rect | None) -> None:
        """While the players study the map every piece shows its time; later only those about to go under."""
        world, size, pointers = self._run.world, figure_size(self._camera), list[Point]()
        looks = {
            at.cell: world.find(entity, Look)
            for entity, it, at in world.query(Target, Position)
            if it.required
        }
        pieces = sorted(looks, key=lambda cell: seconds_until(self._run, self._forecast, cell) or 0)
        for cell in (*pieces, helicopter_cell(world)):
            x, y = self._camera.to_screen(centre_of(world.geometry, cell))
            if self._camera.rect.contains(x, y):
                top = max(y - size * (1.3 if cell in looks else 1.65), self._camera.rect.y + 12)
                if self._timer(cell, x, top, studying and cell in looks):
                    pulse = 1.2 + 0.1 * math.sin(self._sway * 8)
                    self._canvas.sprite("ring", x, y - size * 0.5, size * pulse, theme.DANGER)
            elif len(pointers) < MOST_POINTERS and (cell in looks or not pieces):
                place = self._at_the_edge(x, y, covered)
                # The most urgent come first, and one that would overlap them waits its turn.
                if all(math.dist(place, other) > POINTER_ROOM for other in pointers):
                    pointers.append(place)
                    look = looks.get(cell)
                    self._pointer(look.sprite if look else "helicopter", place, (x, y))
                    self._timer(cell, place[0], place[1] + (-28 if y > place[1] else 28), studying)

    def _at_the_edge(self, x: float, y: float, covered: Rect | None) -> Point:
        frame = self._camera.rect.inset(34, 40)
        dx, dy = x - frame.centre_x, y - frame.centre_y
        reach = max(abs(dx) / frame.width, abs(dy) / frame.height) * 2
        x, y = frame.centre_x + dx / reach, frame.centre_y + dy / reach
        return (x, covered.bottom + 34) if covered and covered.inset(-26).contains(x, y) else (x, y)

    def _pointer(self, sprite: str, place: Point, goal: Point) -> None:
        (x, y), turn = place, math.atan2(goal[1] - place[1], goal[0] - place[0])
        self._canvas.panel(Rect.around(x, y, 34, 34), theme.faded(theme.WELL, 0.85), 17)
        self._canvas.sprite(sprite, x, y, 24)
        self._canvas.sprite(
            "arrow", x + math.cos(turn) * 23, y + math.sin(turn) * 23, 13, angle=math.degrees(turn)
        )

    def _timer(self, cell: int, x: float, y: float, always: bool) -> bool:
        """Returns whether the cell is about to go under. A landslide may bring a sunken piece up again."""
        run, forecast = self._run, self._forecast
        if run.world.single(Ground).flooded[cell]:
            back = seconds_until(run, forecast, cell, wet=False)
            widgets.pill(self._canvas, f"back in {back} s" if back else "sunk", x, y, theme.ACCENT)
            return False
        seconds = seconds_until(run, forecast, cell)
        urgent = seconds is not None and seconds <= WARNING_SECONDS
        if forecast and seconds is not None and (urgent or always):
            returns = forecast.sinks[cell] > forecast.next_frame(cell, run.frame, wet=True)
            text = f"{seconds} s" if seconds < 100 else theme.clock(seconds)
            widgets.pill(
                self._canvas,
                f"{text}, then back" if returns else text,
                x,
                y,
                theme.DANGER if urgent else theme.CARD,
            )
        return urgent
