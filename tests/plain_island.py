"""The island's rules written the plain way, from the rule book, sharing nothing with the game."""

from collections import deque


def neighbours(x, y, side, grid):
    if grid == "square":
        steps = [(-1, 0), (0, -1), (1, 0), (0, 1)]
    else:
        lean = 1 if y % 2 else -1
        steps = [(-1, 0), (1, 0), (0, -1), (lean, -1), (0, 1), (lean, 1)]
    return [(x + dx, y + dy) for dx, dy in steps if 0 <= x + dx < side and 0 <= y + dy < side]


def flood(heights, water, level, grid):
    """Spread a set of wet cells over everything strictly below the level."""
    water, queue = set(water), deque(water)
    while queue:
        for x, y in neighbours(*queue.popleft(), len(heights), grid):
            if (x, y) not in water and heights[y][x] < level:
                water.add((x, y))
                queue.append((x, y))
    return water


def slide_round(heights, grid, four_feet):
    side, after = len(heights), [list(row) for row in heights]
    for y in range(side):
        for x in range(side):
            lower = [(i, j) for i, j in neighbours(x, y, side, grid) if heights[j][i] < heights[y][x]]
            if any(heights[y][x] - heights[j][i] > four_feet for i, j in lower):
                after[y][x] -= four_feet
                for i, j in lower:
                    after[j][i] += four_feet // len(lower)
    return after


def cells_of(mask):
    return {(int(x), int(y)) for y, x in zip(*mask.nonzero(), strict=True)}
