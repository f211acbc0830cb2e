"""A duel as its rules are written in docs/duel.md, sharing no code with the game."""


class PlainDuel:
    def __init__(self, rows, grid="square"):
        self.colours = {(x, y): colour for y, row in enumerate(rows) for x, colour in enumerate(row)}
        self.grid, self.corners = grid, [(0, 0), max(self.colours)]
        self.waters = [self._grown({it}, {self.colours[it]}, set()) for it in self.corners]
        self.turn, self.idle, self.is_over = 0, 0, False

    @property
    def barred(self):
        return {self.colours[it] for it in self.corners}

    @property
    def safe(self):
        everything = set(self.colours.values())
        first, second = (self._grown(self.waters[it], everything, self.waters[1 - it]) for it in (0, 1))
        return [first - second, second - first]

    @property
    def winner(self):
        first, second = map(len, self.waters)
        return None if not self.is_over or first == second else int(second > first)

    def gain(self, colour):
        own = self.waters[self.turn]
        return self._grown(own, {colour}, self.waters[1 - self.turn]) - own

    def flood(self, colour):
        if self.is_over or colour in self.barred:
            return False
        gained = self.gain(colour)
        self._fill(self.turn, self.waters[self.turn] | gained, colour)
        self.turn, self.idle = 1 - self.turn, 0 if gained else self.idle + 1
        safe = self.safe
        counts = [len(it) for it in safe]
        if self.idle == 6 or max(counts) > len(self.colours) / 2 or sum(counts) == len(self.colours):
            self.is_over = True
            for player, corner in enumerate(self.corners):
                self._fill(player, safe[player], self.colours[corner])
        return True

    def rows(self):
        """The colours, and the owners."""
        width, height = (side + 1 for side in self.corners[1])
        owners = {place: player for player, water in enumerate(self.waters) for place in water}
        return [
            [[it.get((x, y), -1) for x in range(width)] for y in range(height)]
            for it in (self.colours, owners)
        ]

    def _fill(self, player, water, colour):
        self.waters[player] = water
        self.colours |= dict.fromkeys(water, colour)

    def _grown(self, water, colours, barred):
        water, waiting = set(water), list(water)
        while waiting:
            x, y = waiting.pop()
            around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            if self.grid == "hex":
                around += [(x + (1 if y % 2 else -1), y + way) for way in (-1, 1)]
            for place in around:
                if self.colours.get(place) in colours and place not in water and place not in barred:
                    water.add(place)
                    waiting.append(place)
        return water
