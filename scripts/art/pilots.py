"""The two pilots in every pose, plain and dressed for their roles."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from art import heads
from art.canvas import Canvas
from art.palette import BROWN_SKIN, CREAM, CYAN, FAIR_SKIN, GOLD, LEATHER, ORANGE, SLATE, STEEL, VIOLET, Paint
from art.shapes import Point, below, box, circle, curve, ellipse, line, polygon

NECK: Point = (64, 72)


@dataclass(frozen=True)
class Pilot:
    suit: Paint
    skin: Paint
    boots: Paint
    head: Callable[[Canvas], None]
    scarf: bool = False
    pack: Callable[[Canvas], None] | None = None
    toe: float = 10.5  # pixels from the ankle


@dataclass(frozen=True)
class Pose:
    far_hand: Point
    near_hand: Point
    far_foot: tuple[Point, float]  # ankle, and the boot's tilt in degrees
    near_foot: tuple[Point, float]
    lean: float = 0
    bob: float = 0
    cheering: bool = False


def _wrench(canvas: Canvas) -> None:
    with canvas.posed(-42, (52, 98)):
        jaw = box(47, 36, 57, 56, 2)
        canvas.part((line((52, 60), (52, 98), width=10) | circle(52, 56, 12)) - jaw, STEEL, 3)


PILOTS = {
    "pilot0": Pilot(ORANGE, FAIR_SKIN, LEATHER, heads.helmeted),
    "pilot1": Pilot(VIOLET, BROWN_SKIN, SLATE, heads.capped, scarf=True),
    "diver": Pilot(ORANGE, FAIR_SKIN, CYAN, heads.hooded, toe=21),
    "engineer": Pilot(VIOLET, BROWN_SKIN, LEATHER, heads.hard_hatted, pack=_wrench),
}
POSES = {
    "stand": Pose((87, 93), (41, 94), ((73, 109), 0), ((54, 109), 0)),
    "walk1": Pose((93, 83), (36, 88), ((43, 104), 38), ((78, 108), -14), lean=4, bob=1),
    "walk2": Pose((40, 90), (68, 90), ((69, 109), 0), ((48, 104), 42), lean=2, bob=-2),
    "cheer": Pose((106, 58), (23, 60), ((77, 109), -8), ((50, 109), 8), lean=-3, bob=0, cheering=True),
}


def sprites() -> Iterator[tuple[str, Canvas]]:
    for who, pilot in PILOTS.items():
        for name, pose in POSES.items():
            yield f"{who}_{name}", on_foot(pilot, pose)
        yield f"{who}_swim", swimming(pilot)
    for who in ("pilot0", "pilot1"):
        yield f"{who}_face", portrait(PILOTS[who])


def portrait(pilot: Pilot) -> Canvas:
    canvas = Canvas()
    with canvas.posed(0, (62, 42), (2, 22), scale=1.3):
        pilot.head(canvas)
        heads.face(canvas, False)
    return canvas


def on_foot(pilot: Pilot, pose: Pose) -> Canvas:
    canvas = Canvas()
    _arm(canvas, pilot, (77, 80), pose.far_hand)
    _leg(canvas, pilot, (70, 97), *pose.far_foot)
    _leg(canvas, pilot, (57, 97), *pose.near_foot)
    with canvas.posed(pose.lean, (64, 100), (0, pose.bob)):
        _torso(canvas, pilot)
        pilot.head(canvas)
        heads.face(canvas, pose.cheering)
    _arm(canvas, pilot, (46, 81) if pose.cheering else (49, 83), pose.near_hand)
    return canvas


def swimming(pilot: Pilot) -> Canvas:
    canvas = Canvas()
    with canvas.posed(-4, NECK, (-8, 27), scale=0.92):
        (heads.hood if pilot.head is heads.hooded else pilot.head)(canvas)  # the mask comes down
        heads.diving_mask(canvas)
    canvas.part(line(*curve((86, 104), (106, 100), (111, 76)), width=13), pilot.suit, 3)
    canvas.part(circle(112, 71, 7.5), pilot.skin, 3)
    surface = ellipse(64, 96, 57, 13)
    canvas.crop(surface | (box(0, 0, 128, 128) - below(96)))
    canvas.fill((surface - surface.moved(0, -6)).grown(1.6) & below(94))
    for start, pull, end in (((12, 112), (24, 119), (42, 120)), ((58, 121), (92, 122), (114, 112))):
        canvas.fill(line(*curve(start, pull, end), width=3.6), opacity=0.7)
    for x, y, radius in ((8, 96, 4.5), (120, 97, 4.5), (121, 54, 2.8), (110, 52, 2.2)):
        canvas.fill(circle(x, y, radius))
    return canvas


def _torso(canvas: Canvas, pilot: Pilot) -> None:
    if pilot.pack:
        pilot.pack(canvas)
    if pilot.scarf:
        tail = polygon((54, 73), (38, 72), (24, 77), (32, 80), (28, 87), (42, 81), (54, 79))
        canvas.part(tail.grown(1), CREAM, 2)
    torso = box(46, 66, 82, 103, 13)
    canvas.part(torso, pilot.suit)
    canvas.fill(line((69, 78), (69, 92), width=2.2), pilot.suit.shade)
    canvas.decal(box(40, 92, 90, 97.5), torso, pilot.boots, 2)
    canvas.part(box(65.5, 92, 72.5, 97.5, 1.5), GOLD, 1, seam=1.2)
    canvas.part(
        line(*curve((51, 73), (66, 82), (79, 73)), width=7), CREAM if pilot.scarf else pilot.suit, 2, seam=1.8
    )


def _arm(canvas: Canvas, pilot: Pilot, shoulder: Point, hand: Point) -> None:
    canvas.part(line(shoulder, hand, width=11), pilot.suit, 3)
    canvas.part(circle(*hand, 6.2), pilot.skin, 2.5, seam=1.8)


def _leg(canvas: Canvas, pilot: Pilot, hip: Point, ankle: Point, tilt: float) -> None:
    x, y = ankle
    canvas.part(line(hip, (x, y - 1), width=13), pilot.suit, 3)
    boot = box(x - 7, y - 2, x + pilot.toe, y + 12, 7) - below(y + 6.5)
    canvas.part(boot.turned(tilt, ankle), pilot.boots, 2.5)
