"""What lies on the island to be picked up, and the engineer's hammer."""

from collections.abc import Iterator

from art.canvas import Canvas
from art.palette import AMBER, CREAM, CYAN, GLASS, GOLD, INK, RED, SLATE, STEEL, WOOD
from art.shapes import below, box, circle, curve, ellipse, line, polygon, union
from art.symbols import BOLT

CONTOUR = 5.5


def sprites() -> Iterator[tuple[str, Canvas]]:
    pieces = (gear, propeller, fuel_can, battery, wrench)
    drawings = {f"piece{number}": piece for number, piece in enumerate(pieces)}
    for name, draw in (drawings | {"suit": suit, "hammer": hammer}).items():
        canvas = Canvas(contour=CONTOUR)
        draw(canvas)
        yield name, canvas


def gear(canvas: Canvas) -> None:
    tooth = polygon((55, 32), (58, 15), (70, 15), (73, 32)).grown(3)
    teeth = union(*(tooth.turned(45 * index) for index in range(8)))
    axle = circle(64, 64, 13)
    canvas.part((circle(64, 64, 39) | teeth) - axle, GOLD, 6)
    canvas.part(circle(64, 64, 24) - axle, AMBER, 3)
    canvas.fill(line(*curve((33, 58), (36, 40), (52, 34)), width=4), opacity=0.9)


def propeller(canvas: Canvas) -> None:
    hub = (64, 72)
    blade = ellipse(66, 36, 17, 26).melted(line(hub, (64, 50), width=14), 8)
    for angle in (0, 120, 240):
        canvas.part(blade.turned(angle, hub), GOLD, 6)
        canvas.decal(box(30, 23, 100, 29).turned(angle, hub), blade.turned(angle, hub), CREAM, 6)
    canvas.part(circle(*hub, 14), AMBER, 4, seam=3)
    canvas.fill(circle(60, 68, 4))


def fuel_can(canvas: Canvas) -> None:
    with canvas.posed(6):
        canvas.part(line((40, 38), (30, 25), width=14), AMBER, 3)
        canvas.part(box(17, 16, 41, 28, 4).turned(-38, (29, 22)), RED, 3)
        can = polygon((34, 48), (58, 22), (94, 22), (94, 104), (34, 104)).grown(8)
        canvas.part(can - line((66, 31), (87, 31), width=13), GOLD, 7)
        ribs = line((44, 57), (84, 97), width=7) | line((84, 57), (44, 97), width=7)
        canvas.fill((ribs | box(53, 66, 75, 88, 4)).moved(1, 2), GOLD.light)
        canvas.fill(ribs | box(53, 66, 75, 88, 4), AMBER.shade)
        canvas.fill(box(58.5, 71.5, 69.5, 82.5, 2), GOLD.base)


def battery(canvas: Canvas) -> None:
    with canvas.posed(-6):
        for left, paint in ((29, RED), (79, STEEL)):
            canvas.part(box(left, 21, left + 20, 42, 4), paint, 3)
        canvas.part(box(19, 40, 109, 106, 10), GOLD, 7)
        canvas.part(box(15, 34, 113, 50, 6), AMBER, 3)
        canvas.fill(BOLT.scaled(0.43).moved(0, 13), INK)
        signs = line((30, 76), (42, 76), width=4.5) | line((36, 70), (36, 82), width=4.5)
        canvas.fill(signs | line((86, 76), (97, 76), width=4.5), AMBER.shade)


def wrench(canvas: Canvas) -> None:
    with canvas.posed(45, shift=(2, -2)):
        body = circle(64, 28, 29).melted(box(52, 30, 76, 110), 8).melted(circle(64, 109, 19), 6)
        jaw = polygon((53, -10), (75, -10), (75, 24), (64, 32), (53, 24)).grown(2) | box(0, -20, 128, 4)
        canvas.part(body - jaw - circle(64, 109, 9), GOLD, 6)
        canvas.fill(line((64, 60), (64, 86), width=7), AMBER.shade)


def suit(canvas: Canvas) -> None:
    with canvas.posed(10):
        canvas.part(line(*curve((76, 18), (30, 10), (34, 66)), width=6), SLATE, 2)
        canvas.part(box(74, 14, 88, 32, 3), STEEL, 3)
        canvas.part(box(69, 9, 93, 17, 4), RED, 2)
        tank = box(58, 26, 104, 128, 22) - below(110)
        canvas.part(tank, CYAN, 8)
        canvas.decal(box(50, 48, 110, 57), tank, CREAM, 8)
        canvas.fill(line(*curve((66, 43), (68, 35), (76, 33)), width=4), opacity=0.9)
    with canvas.posed(-8):
        mask = box(9, 66, 85, 108, 18) - ellipse(47, 112, 10, 15)
        canvas.part(mask, CYAN, 4, seam=3.5)
        lens = mask.grown(-7)
        canvas.part(lens, GLASS, 5)
        canvas.fill((line((36, 70), (22, 98), width=7) | line((46, 70), (33, 96), width=3)) & lens)


def hammer(canvas: Canvas) -> None:
    with canvas.posed(38, shift=(-3, 2)):
        canvas.part(line((64, 14), (64, 114), width=15, end_width=18), WOOD, 4)
        canvas.part(box(53, 86, 75, 124, 9), RED, 4)
        claw = polygon(*curve((58, 17), (30, 17), (22, 46)), *curve((25, 47), (40, 36), (58, 43)))
        canvas.part(claw.grown(2) | box(50, 14, 80, 46, 5) | box(70, 20, 92, 40), STEEL, 6)
        canvas.part(box(88, 14, 104, 46, 5), STEEL, 5)
