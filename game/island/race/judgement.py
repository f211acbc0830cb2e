"""Chooses what the computer does next in a race. It is a task for the worker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from components.core.arrays import Ints
from components.island.ground import FOOT
from game.engine.progress import Progress
from game.island.race.guesswork import Cut, Guess
from game.island.race.sight import SUIT, Sight, tide_map_of
from game.island.race.styles import Style
from game.island.race.tide_map import FAR, Gait, TideMap
from game.island.race.trips import Stage, Trip
from systems.core.bitboard import bits_of
from systems.island.kit import KIT
from systems.island.spade import SPADE

MARGIN = 50
"""Frames by which it likes to be ahead of the water."""
SHORTLIST, MOST_FOR_GEAR = 2, 14
"""How many pieces it thinks of fetching with gear, and how many steps aside it goes for that."""
MISSING, DOUBT = 130, 8
"""In steps: the cost of a piece that it will be short of, and of one that the rival may reach first."""
HABIT, IN_HAND = 4, 4
"""In steps: the worth of keeping to its choice, and of having gear for each later trip."""


@dataclass(frozen=True, eq=False)
class Leg:
    goal: int
    guide: Ints  # the steps to the goal from each cell near the way
    swims: bool = False
    then: tuple[str, ...] = ()


@dataclass(frozen=True)
class Intent:
    legs: list[Leg]
    piece: int | None = None


@dataclass(frozen=True)
class Question:
    sight: Sight
    style: Style
    piece: int | None  # that it was going for
    rival_was: int  # their cell, a moment ago


@dataclass(frozen=True)
class _Option:
    trip: Trip
    piece: int | None
    cut_at: int | None = None


def decide(question: Question, progress: Progress) -> Intent:
    sight, own = question.sight, question.sight.own
    tide_map, pace = tide_map_of(sight.land), sight.top_pace * question.style.pace // 10
    for margin in (MARGIN, 0):
        start = Trip(tide_map, Gait(pace, margin), own.cell, sight.frame, own.tool, own.air)
        if own.is_wet and own.air:
            return _intent(sight, start.ashore() or start)
        if not question.style.plans_ahead:
            start = replace(start, tool="", air=0)
        if intent := _Judge(question, start).best():
            return intent
    if home := next(start.arrivals(sight.pad), None):
        return _intent(sight, home)
    is_cut_off = tide_map.steps_toward(sight.pad, sight.level)[own.cell] == FAR and not own.is_wet
    return Intent([Leg(own.cell, tide_map.steps_toward(own.cell, 0), then=("swim",))] if is_cut_off else [])


class _Judge:
    def __init__(self, question: Question, start: Trip) -> None:
        self._question, self._start = question, start
        self._sight, self._style = question.sight, question.style
        self._out = start.tide_map.steps_from(start.cell, start.frame, start.gait)

    def best(self) -> Intent | None:
        sight = self._sight
        wanted: Sequence[int | None] = [None] if sight.own.is_laden else sight.pieces
        if not self._style.plans_ahead:
            by_label = sorted(wanted, key=self._urgency)
            option = next((it for piece in by_label for it in self._options(piece)), None)
            return _intent(sight, option.trip, option.piece) if option else None
        guess = Guess(sight, self._start.tide_map, self._question.rival_was)
        on_foot = replace(self._start, tool="", air=0)
        plain = [it for piece in wanted for it in self._options(piece, start=on_foot)]
        costs = {it.piece: self._cost(it, guess) for it in plain}
        shortlist = sorted(costs, key=costs.__getitem__)[:SHORTLIST]
        shortlist += [piece for piece in wanted if piece not in costs]
        options = [it for piece in shortlist for it in self._options_with_gear(piece, guess, piece in costs)]
        if not options:
            return None
        best = min(options, key=lambda it: self._cost(it, guess))
        onward = _rest(
            best.trip.tide_map, best.trip, self._left(best, guess), sight.own.needs - 1, sight.pad
        )[1]
        return _intent(sight, (onward is not None and best.trip.walk_to(onward)) or best.trip, best.piece)

    def _urgency(self, piece: int | None) -> tuple[bool, int, int]:
        """It keeps to its choice; and otherwise takes whatever sinks soonest, and of twins the nearer."""
        feet = 0 if piece is None else self._start.tide_map.heights.item(piece) // FOOT
        return piece != self._question.piece, feet, 0 if piece is None else self._out.item(piece)

    def _options_with_gear(self, piece: int | None, guess: Guess, can_walk: bool) -> Iterator[_Option]:
        """With what it holds, or one more thing fetched on the way; and with a cut before or after."""
        own = self._sight.own
        cuts = guess.cuts() if self._style.spite and can_walk else []
        kinds = {KIT, SUIT, *([SPADE] if self._style.spite else [])} - {own.tool, SUIT if own.air else ""}
        yield from self._options(piece)
        for cut in cuts if own.tool == SPADE else ():
            yield from self._options(piece, before=[cut])
            yield from self._options(piece, after=[cut]) if piece is not None else ()
        for kind, cell, _ in self._sight.gear:
            if kind not in kinds or self._out[cell] == FAR or (not can_walk and kind == SPADE):
                continue
            first = self._sight.pad if piece is None else piece
            errands: list[Sequence[int | Cut]] = [(cell,)]
            errands += [(cell, cut) for cut in cuts if kind == SPADE]
            if not can_walk or self._detour(self._start.cell, cell, first) <= MOST_FOR_GEAR:
                for errand in errands:
                    yield from self._options(piece, before=errand)
                for cut in cuts if kind == SPADE and piece is not None else ():
                    yield from self._options(piece, before=[cell], after=[cut])
            if can_walk and piece is not None and self._detour(piece, cell, self._sight.pad) <= MOST_FOR_GEAR:
                for errand in errands:
                    yield from self._options(piece, after=errand)

    def _detour(self, origin: int, by: int, goal: int) -> int:
        to_it, to_goal = (self._start.tide_map.steps_toward(it, self._sight.level) for it in (by, goal))
        return int(to_it[origin] + to_goal[by] - to_goal[origin])

    def _options(
        self,
        piece: int | None,
        before: Sequence[int | Cut] = (),
        after: Sequence[int | Cut] = (),
        start: Trip | None = None,
    ) -> list[_Option]:
        """Each way to fetch a piece and bring it home, with other stops before and after it."""
        options = [_Option(start or self._start, piece)]
        for stop in (*before, *([] if piece is None else [piece]), *after, self._sight.pad):
            options = [onward for option in options for onward in self._by_way_of(option, stop)]
        return options

    def _by_way_of(self, option: _Option, stop: int | Cut) -> Iterator[_Option]:
        if isinstance(stop, Cut):
            there = option.trip.walk_to(stop.approach)
            dug = there and there.frame < stop.deadline and there.with_tool_used(stop.stand, stop.direction)
            if dug and dug.frame < stop.deadline:
                yield _Option(dug, option.piece, dug.frame)
            return
        for trip in option.trip.arrivals(stop):
            for kind, _, air in (it for it in self._sight.gear if it[1] == stop):
                trip = replace(trip, air=air) if kind == SUIT else replace(trip, tool=kind)
            yield replace(option, trip=trip)

    def _cost(self, option: _Option, guess: Guess) -> float:
        """In frames: when it would have won, less what it would cost its rival."""
        sight, trip, pace = self._sight, option.trip, self._start.gait.pace
        left = self._left(option, guess)
        cost: float = _rest(trip.tide_map, trip, left, sight.own.needs - 1, sight.pad)[0]
        if (
            option.piece in guess.arrivals
            and guess.arrivals[option.piece] < _reached(trip, option.piece) - pace
        ):
            cost += pace * (MISSING if option.piece == guess.piece else DOUBT)
        cost -= pace * HABIT * (option.piece == self._question.piece)
        cost -= pace * IN_HAND * (sight.own.needs - 1) * (bool(trip.tool) + bool(trip.air))
        if self._style.spite:
            home_at = (
                guess.home_at if option.cut_at is None else guess.home_despite(trip.tide_map, option.cut_at)
            )
            theirs = replace(guess.start, frame=home_at)
            cost -= (
                self._style.spite * _rest(trip.tide_map, theirs, left, sight.rival.needs - 1, sight.pad)[0]
            )
        return cost

    def _left(self, option: _Option, guess: Guess) -> list[int]:
        """If it takes the piece that its rival is going for, they will take another."""
        others = sorted((it for it in guess.arrivals if it != option.piece), key=guess.arrivals.__getitem__)
        return [piece for piece in self._sight.pieces if piece not in (option.piece, *others[:1])]


def _reached(trip: Trip, cell: int) -> int:
    return next((stage.frame for stage in trip.stages if stage.origin == cell), trip.frame)


def _rest(tide_map: TideMap, trip: Trip, pieces: list[int], needs: int, pad: int) -> tuple[int, int | None]:
    """Roughly, the frame by which so many more could be fetched after a trip; and which to fetch first."""
    pace = trip.gait.pace

    def after(frame: int, pieces: list[int], needs: int) -> tuple[int, int | None]:
        best: tuple[int, int | None] = frame + needs * MISSING * pace, None
        at_once = tide_map.steps_toward(pad, tide_map.tides.highest(frame))
        for piece in pieces if needs > 0 else ():
            # The roads must last until it is well on its way back.
            level = tide_map.tides.highest(frame, 7 * at_once.item(piece) * pace // 4)
            steps = 2 * tide_map.steps_toward(pad, level).item(piece) if at_once.item(piece) < FAR else FAR
            if frame + steps * pace < best[0]:
                others = [it for it in pieces if it != piece]
                end = after(frame + steps * pace, others, needs - 1)[0] if needs > 1 else frame + steps * pace
                best = (end, piece) if end < best[0] else best
        return best

    return after(trip.frame, pieces, max(needs, 0))


def _intent(sight: Sight, trip: Trip, piece: int | None = None) -> Intent:
    """It keeps off tools that it has not chosen, or it would drop its own."""
    tools = bits_of(cell for kind, cell, _ in sight.gear if kind != SUIT)
    return Intent(
        [Leg(it.goal, _guide(it, trip.gait, tools), it.swims, it.then) for it in trip.stages], piece
    )


def _guide(stage: Stage, gait: Gait, avoided: int) -> Ints:
    if stage.swims:
        return stage.tide_map.steps_toward(stage.goal, 0)
    return stage.tide_map.guide(stage.origin, stage.goal, stage.frame, gait, avoided)
