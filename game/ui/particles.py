"""Splashes, sparkles, dust, fire and confetti. They are only for show, so they may use any randomness."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import Paint

MOST = 90
FARTHEST_FLIGHT = 100
"""Of all but confetti, which is only thrown in view."""
Point = tuple[float, float]


@dataclass(frozen=True)
class Kind:
    sprite: str
    count: int
    paints: tuple[Paint, ...]
    size: float
    speed: float
    lift: float
    gravity: float
    life: float
    growth: float = -0.5


KINDS = {
    "sparkle": Kind("spark", 10, (theme.GOLD, theme.WHITE), 18, 90, 30, 60, 0.6),
    "splash": Kind("drop", 12, ((225, 245, 255), (150, 215, 250)), 11, 55, 120, 420, 0.6),
    "spray": Kind("drop", 2, ((225, 245, 255),), 7, 20, 60, 300, 0.4),
    "dust": Kind("puff", 3, ((214, 190, 150), (176, 146, 108)), 22, 34, 20, 0, 0.8, 1.0),
    "step": Kind("puff", 1, ((240, 232, 208),), 8, 6, 6, 0, 0.35, 0.8),
    "fire": Kind("disc", 14, ((255, 200, 60), (255, 110, 30), (200, 40, 20)), 9, 60, 170, 380, 0.9),
    "confetti": Kind(
        "symbol4", 44, (theme.GOLD, theme.ACCENT, theme.DANGER, theme.GOOD), 15, 260, 190, 330, 1.8, 0
    ),
}


@dataclass(frozen=True)
class _Particle:
    kind: Kind
    anchor: Point
    velocity: Point
    paint: Paint
    born: float


class Particles:
    def __init__(self) -> None:
        self._particles: list[_Particle] = []

    def burst(self, name: str, anchor: Point, now: float) -> None:
        kind = KINDS.get(name, KINDS["sparkle"])
        for _ in range(kind.count):
            turn, speed = random.uniform(0, math.tau), kind.speed * random.uniform(0.35, 1)
            velocity = math.cos(turn) * speed, math.sin(turn) * speed * 0.7 - kind.lift
            self._particles.append(_Particle(kind, anchor, velocity, random.choice(kind.paints), now))
        del self._particles[:-MOST]

    def draw(self, canvas: Canvas, now: float, to_screen: Callable[[Point], Point]) -> None:
        self._particles = [
            particle for particle in self._particles if now - particle.born < particle.kind.life
        ]
        anchors = {anchor: to_screen(anchor) for anchor in {it.anchor for it in self._particles}}
        in_reach = canvas.rect.inset(-FARTHEST_FLIGHT)
        for particle in (it for it in self._particles if in_reach.contains(*anchors[it.anchor])):
            kind, age, (x, y) = particle.kind, now - particle.born, anchors[particle.anchor]
            share = age / kind.life
            x, y = x + particle.velocity[0] * age, y + (particle.velocity[1] + kind.gravity * age / 2) * age
            paint = theme.faded(particle.paint, 1.6 * (1 - share))
            canvas.sprite(
                kind.sprite,
                x,
                y,
                kind.size * (1 + kind.growth * share),
                paint,
                particle.velocity[0] * age * 2,
            )
