"""The rules for two, written the plain way on top of the plain rules for one."""

from dataclasses import dataclass

from tests.plain_wild import FOOT, STEPS, PlainWild

FLOUNDERING_FRAMES = 300


@dataclass
class Pilot:
    name: str
    here: tuple
    sailing: bool = False
    struggle: int = 0


class PlainCrew(PlainWild):
    """The suit and air that it inherits are the diver's, and the tool and aim are the engineer's."""

    def __init__(self, feet, things, **rest):
        places = {kind: [] for kind in ("player", "span", "winch", "engine")}
        for kind, cell in things:
            places.get(kind, []).append(divmod(cell, len(feet[0]))[::-1])
        alone = [("player", 0), *(thing for thing in things if thing[0] not in places)]
        super().__init__(feet, alone, **rest)
        self.pilots = self.diver, self.engineer = [*map(Pilot, ("diver", "engineer"), places["player"])]
        self.engines, self.decks, self.reason, self.pulls = set(places["engine"]), {}, "", 0
        self.winches = {cell: self.rigged(cell, places["span"]) for cell in places["winch"]}

    def around(self, cell):
        return {self.beside(cell, direction) for direction in STEPS[self.grid]} - {None}

    def rigged(self, winch, spans):
        """The nearest bridge, or of two the first in reading order, with its height on each cell."""
        bridges = []
        for span in sorted(spans, key=lambda cell: cell[::-1]):
            bridge = {span}
            for _ in spans:
                bridge |= {it for cell in bridge for it in self.around(cell) if it in spans}
            bridges.append(bridge)
        near = {winch}
        while not (found := [bridge for bridge in bridges if bridge & near]):
            near |= {it for cell in near for it in self.around(cell)}
        top = max(self.heights[it] for cell in found[0] for it in {cell} | self.around(cell))
        return dict.fromkeys(found[0], top)

    def has_deck(self, cell):
        return cell in self.decks and not (cell in self.wet and self.level * FOOT > self.decks[cell])

    def awash(self, cell):
        return cell in self.wet and not self.has_deck(cell)

    def surface(self, cell):
        return max(super().surface(cell), self.decks[cell] if self.has_deck(cell) else 0)

    def floats(self, pilot):
        return pilot.sailing or (pilot is self.diver and self.air > 0)

    def frame(self, player=0, action=None):
        pilot, level = self.pilots[player], self.level
        if action == "build" and pilot is self.engineer and self.tool:
            self.here = pilot.here
            self.use_tool()
        self.level = next(self.levels)
        if action == "build" or level != self.level:
            self.flood()
        for it in self.pilots:
            it.sailing = it.here in self.rafts and self.awash(it.here)
        if action == "swim" and pilot is self.diver:
            self.open_suit()
        elif action in STEPS[self.grid]:
            self.move(pilot, action)
        held = [it.here for it in self.pilots if it.here in self.winches and not self.awash(it.here)]
        self.decks = {cell: top for winch in held for cell, top in self.winches[winch].items()}
        self.collect()
        is_ready = not (self.pieces or self.engines) and self.pad not in self.wet
        if is_ready and self.diver.here == self.engineer.here == self.pad:
            self.status = "won"
        else:
            self.keep_afloat()

    def move(self, pilot, direction):
        here, there = pilot.here, self.beside(pilot.here, direction)
        self.aim = direction if pilot is self.engineer else self.aim
        if not there or self.surface(there) - self.surface(here) > 4 * FOOT:
            return
        if self.awash(there) and there not in self.rafts:
            if not self.floats(pilot):
                return
            if pilot.sailing:
                self.rafts = self.rafts - {here} | {there}
                for it in self.pilots:
                    it.here = there if it.sailing and it.here == here else it.here
        pilot.here, pilot.sailing = there, there in self.rafts and self.awash(there)
        if pilot is self.engineer and there in self.tools:
            dropped, self.tool = self.tool, self.tools.pop(there)
            self.tools |= {there: dropped} if dropped else {}
        if pilot is self.diver and there in self.suits and not self.has_suit and not self.air:
            self.suits.remove(there)
            self.has_suit = True

    def collect(self):
        for pilot, other in (self.pilots, self.pilots[::-1]):
            if not (pilot.here in self.rafts and pilot.here in self.wet):
                self.pieces.discard(pilot.here)
                if other.here in {pilot.here} | self.around(pilot.here):
                    self.engines.discard(pilot.here)

    def keep_afloat(self):
        if self.awash(self.diver.here) and not self.floats(self.diver):
            self.open_suit()
        self.air = max(self.air - 1, 0)
        for pilot, other in (self.pilots, self.pilots[::-1]):
            can_help = not self.awash(other.here) or self.floats(other)
            if pilot.struggle and can_help and other.here in self.around(pilot.here):
                pilot.here, self.pulls = other.here, self.pulls + 1
        for pilot in self.pilots:
            pilot.struggle = pilot.struggle + 1 if self.awash(pilot.here) and not self.floats(pilot) else 0
            if pilot.struggle > FLOUNDERING_FRAMES and self.status == "playing":
                self.status, self.reason = "lost", f"The sea took the {pilot.name}."
