"""A rectangle, measured from the top-left corner."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def moved_inside(self, bounds: "Rect") -> "Rect":
        x, y = min(self.x, bounds.right - self.width), min(self.y, bounds.bottom - self.height)
        return Rect(max(x, bounds.x), max(y, bounds.y), self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def split_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, whole = self
        return Rect(x, y, width, height), Rect(x, y + height + gap, width, whole - height - gap)

    def split_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, whole, height = self
        return Rect(x, y, width, height), Rect(x + width + gap, y, whole - width - gap, height)
