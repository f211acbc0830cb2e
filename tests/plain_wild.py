"""The wild rules for one player, written the plain way and sharing nothing with the game.

A cell is (x, y), and a height is in sixtieths of a foot.
"""

from itertools import pairwise, takewhile

FOOT = 60
STEPS = {
    "square": {"left": (-1, 0), "up": (0, -1), "right": (1, 0), "down": (0, 1)},
    "hex": {
        "left": (-1, 0),
        "up_left": (-1, -1),
        "up_right": (0, -1),
        "right": (1, 0),
        "down_right": (0, 1),
        "down_left": (-1, 1),
    },
}


def tide_levels(table):
    """The level in each frame, for ever."""
    turns = [[int(number) for number in word.split(":")] for word in table.split()]
    for (since, old), (until, new) in pairwise(turns):
        frames = (until - since) * 60
        yield from (old + int((new - old) * frame / frames) for frame in range(frames))
    level = turns[-1][1]
    while True:
        yield from [level] * 120
        level += 1


class PlainWild:
    """It takes the arguments of `wild_island`."""

    def __init__(self, feet, things, grid, tide, suit, kit):
        self.heights = {(x, y): it * FOOT for y, row in enumerate(feet) for x, it in enumerate(row)}
        self.grid, self.suit_frames, self.levels = grid, suit["seconds"] * 60, tide_levels(tide)
        places = {kind: [] for kind in ("player", "helicopter", "piece", "kit", "spade", "suit", "raft")}
        for kind, cell in things:
            places[kind].append(divmod(cell, len(feet[0]))[::-1])
        (self.here,), (self.pad,) = places["player"], places["helicopter"]
        self.pieces, self.suits, self.rafts = (set(places[kind]) for kind in ("piece", "suit", "raft"))
        self.tools = dict.fromkeys(places["kit"], ("kit", kit["uses"]))
        self.tools |= dict.fromkeys(places["spade"], ("spade", 1))
        self.ocean = {cell for cell, height in self.heights.items() if height == 0}
        self.wet, self.level = set(self.ocean), next(self.levels)
        self.tool, self.aim, self.has_suit, self.air, self.struggle = None, "right", False, 0, 0
        self.status = "playing"
        self.flood()

    def beside(self, cell, direction):
        (x, y), (dx, dy) = cell, STEPS[self.grid][direction]
        there = (x + dx + (y % 2 if dy and self.grid == "hex" else 0), y + dy)
        return there if there in self.heights else None

    def flood(self):
        low = {cell for cell, height in self.heights.items() if height < self.level * FOOT}
        self.wet = self.wet & low | self.ocean
        edge = list(self.wet)
        for cell in edge:
            for there in (self.beside(cell, direction) for direction in STEPS[self.grid]):
                if there in low and there not in self.wet:
                    self.wet.add(there)
                    edge.append(there)

    def surface(self, cell):
        return self.level * FOOT if cell in self.wet else self.heights[cell]

    @property
    def sailing(self):
        return self.here in self.rafts and self.here in self.wet

    def frame(self, action=None):
        """A move must come when the player is ready for it."""
        level = self.level
        if action == "build" and self.tool:
            self.use_tool()
        self.level = next(self.levels)
        if action == "build" or level != self.level:
            self.flood()
        if action == "swim":
            self.open_suit()
        elif action in STEPS[self.grid]:
            self.step(action)
        if not self.sailing:
            self.pieces.discard(self.here)
        if not self.pieces and self.here == self.pad and self.here not in self.wet:
            self.status = "won"
            return
        if self.here in self.wet and not self.sailing:
            self.open_suit()
        self.air = max(self.air - 1, 0)
        self.struggle = self.struggle + 1 if self.here in self.wet and not (self.air or self.sailing) else 0
        if self.struggle > 90:
            self.status = "lost"

    def open_suit(self):
        if self.has_suit:
            self.has_suit, self.air = False, self.suit_frames

    def step(self, direction):
        self.aim, there = direction, self.beside(self.here, direction)
        if not there or self.surface(there) - self.surface(self.here) > 4 * FOOT:
            return
        if there in self.wet and there not in self.rafts:
            if self.sailing:
                self.rafts = self.rafts - {self.here} | {there}
            elif not self.air:
                return
        self.here = there
        if there in self.tools:
            dropped, self.tool = self.tool, self.tools.pop(there)
            self.tools |= {there: dropped} if dropped else {}
        if there in self.suits and not self.has_suit and not self.air:
            self.suits.remove(there)
            self.has_suit = True

    def use_tool(self):
        (kind, uses), ahead = self.tool, [self.here]
        while len(ahead) <= 4 and (there := self.beside(ahead[-1], self.aim)):
            ahead.append(there)
        if kind == "spade":
            bed = max(self.level - 1, 0) * FOOT + 1
            land = takewhile(lambda cell: cell not in self.wet, ahead[1:])
            change = {cell: bed for cell in land if self.heights[cell] > bed}
        elif self.here in self.wet:
            change = {}
        elif water := list(takewhile(lambda cell: cell in self.wet, ahead[1:])):
            change = dict.fromkeys([self.here, *water], max(self.heights[self.here], (self.level + 4) * FOOT))
        else:
            change = {self.here: self.heights[self.here] + 4 * FOOT}
        if change:
            self.heights |= change
            self.ocean -= change.keys()
            self.tool = (kind, uses - 1) if uses > 1 else None
