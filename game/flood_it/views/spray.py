"""Splashes and other bursts over a board, each at its own moment."""

from game.ui.canvas import Canvas
from game.ui.particles import KINDS, Particles, Point


class Spray:
    def __init__(self) -> None:
        self._particles = Particles()
        self._waiting: list[tuple[float, str, Point]] = []
        self._busy_until, self._drawn_at = -1.0, 0.0

    @property
    def is_busy(self) -> bool:
        return self._drawn_at <= self._busy_until

    def add(self, kind: str, where: Point, when: float) -> None:
        self._waiting.append((when, kind, where))
        self._busy_until = max(self._busy_until, when + KINDS.get(kind, KINDS["sparkle"]).life)

    def draw(self, canvas: Canvas, now: float) -> None:
        self._drawn_at = now
        for when, kind, where in self._waiting:
            if when <= now:
                self._particles.burst(kind, where, when)
        self._waiting = [burst for burst in self._waiting if burst[0] > now]
        self._particles.draw(canvas, now, lambda point: point)
