"""What the sea takes next, and whom, in words."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypeAlias

from components.core.world import Look, Position
from components.island.castaways import Castaway
from components.island.crossings import Crossing
from components.island.landmarks import Landmark
from components.island.pickup import PIECE, Target
from components.island.rockfalls import Rockfall
from components.island.upheavals import Upheaval
from components.island.ways import Vessel
from game.engine.words import clock
from game.island.almanac import Almanac
from game.island.bridges import bridges_of, next_turn
from game.island.planner.forecast import NEVER
from systems.core.seconds import seconds_in
from systems.core.world import World
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left, sprite_of
from systems.island.rescue import has_helicopter, helicopter_cell
from systems.island.winches import SPAN, WINCH

Kind: TypeAlias = Literal[
    "piece",
    "castaway",
    "extra",
    "helicopter",
    "crossing",
    "valley",
    "rockfall",
    "raft",
    "winch",
    "gap",
    "uplift",
    "subsidence",
]

PIECE_NAMES = {
    f"piece{number}": name for number, name in enumerate(("gear", "propeller", "fuel", "battery", "wrench"))
}
COMPASS = ("East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east")
NEAR_SECONDS = 20
NECK, GAP = "crossing", "gap"
MIDDLE = 0.1
"""Within this share of the board from its centre, a place has no bearing."""


@dataclass(frozen=True)
class Danger:
    kind: Kind
    name: str
    sprite: str
    cell: int
    seconds: int | None  # until the water takes it; or, if it has, until it gives it back. None is never.
    is_under: bool = False
    dries_after: int | None = None  # the seconds for which it will be under, if not for good
    in_valley: bool = False
    feet: int = 0  # by which a fault will move
    gone: int | None = None  # for a crossing that will open again, the seconds until it closes for good

    @property
    def label(self) -> str:
        """For the map. Empty if there is nothing to say."""
        if self.seconds is None:
            return "sunk" if self.is_under and self.kind == "piece" else ""
        time = time_text(self.seconds)
        if self.gone is not None:
            return f"{'opens' if self.is_under else 'closes'} in {time}, gone in {time_text(self.gone)}"
        if self.sprite == SPAN:  # which is not thought of as open until it is lowered
            return f"bridge {'works' if self.is_under else 'lost'} in {time}"
        if self.kind == "crossing":
            # A road or a bar is seen for what it is, and a neck of land is not.
            subject = f"{NECK} " if NECK in self.name else ""
            return f"{subject}{'opens' if self.is_under else 'closes'} in {time}"
        if self.is_under:
            return f"dries in {time}"
        if self.feet:
            return f"{'rises' if self.feet > 0 else 'drops'} {abs(self.feet)} ft in {time}"
        if self.kind == "castaway":
            return f"drifts off in {time}"
        if self.dries_after is not None and self.kind not in ("valley", "gap", "raft"):
            is_near = self.seconds <= NEAR_SECONDS
            return f"floods in {time}" + (f", dries {time_text(self.dries_after)} later" if is_near else "")
        verbs = {
            "valley": "fills",
            "rockfall": "falls",
            "raft": "floats",
            "gap": "gap floods",
            "winch": "jams",
        }
        return f"{'valley fills' if self.in_valley else verbs.get(self.kind, 'sinks')} in {time}"

    @property
    def title(self) -> str:
        """For the sidebar."""
        return (f"valley and {self.name}" if self.in_valley else self.name).capitalize()

    def is_within(self, seconds: int) -> bool:
        return self.seconds is not None and self.seconds <= seconds and not self.is_under


def time_text(seconds: int) -> str:
    return f"{seconds} s" if seconds < 100 else clock(seconds)


def dangers(world: World, almanac: Almanac | None, now: int) -> list[Danger]:
    """As they stand in a frame that is now or to come, the soonest first."""
    # Each pane, the sidebar and the alarms all ask in one frame.
    asked = world.frame, world.revision, now, almanac, almanac and almanac.survey
    if world.caches.get("dangers", (None,))[0] != asked:
        world.caches["dangers"] = asked, _worked_out(world, almanac, now)
    return list(world.caches["dangers"][1])


def _worked_out(world: World, almanac: Almanac | None, now: int) -> list[Danger]:
    found = [*_goals(world, almanac, now)]
    if almanac:
        found = [*_with_valleys(world, almanac, now, found), *_crossings(world, almanac, now)]
        found += _bridges(world, almanac, now)
        found += [raft for raft in _vessels(world, almanac, now) if not raft.is_under]
    for _, fall, place in world.query(Rockfall, Position):
        if fall.frame > now:
            found.append(Danger("rockfall", "rockfall", "crack", place.cell, seconds_in(fall.frame - now)))
    for _, quake, place in world.query(Upheaval, Position):
        if quake.frame > now and quake.feet:
            kind: Kind = "uplift" if quake.feet > 0 else "subsidence"
            found.append(
                Danger(kind, "fault", "crack", place.cell, seconds_in(quake.frame - now), feet=quake.feet)
            )
    return sorted(found, key=lambda it: (NEVER if it.seconds is None else it.seconds, it.kind != "crossing"))


def _timed(almanac: Almanac | None, now: int, kind: Kind, name: str, sprite: str, cell: int) -> Danger:
    if not almanac:
        return Danger(kind, name, sprite, cell, None)
    floods = almanac.forecast.next_frame(cell, now, wet=True)
    dries = NEVER if floods == NEVER else almanac.forecast.next_frame(cell, floods, wet=False)
    lasts = None if dries == NEVER else seconds_in(dries - floods)
    if floods == now:
        return Danger(kind, name, sprite, cell, lasts, is_under=True)
    seconds = None if floods == NEVER else seconds_in(floods - now)
    return Danger(kind, name, sprite, cell, seconds, dries_after=lasts)


def _goals(world: World, almanac: Almanac | None, now: int) -> Iterator[Danger]:
    for entity, target, place in world.query(Target, Position):
        sprite, kind = sprite_of(world, entity), str(target.kind)
        name = PIECE_NAMES.get(sprite, kind) if kind == PIECE else kind.replace("_", " ")
        if not world.has(entity, Castaway):
            yield _timed(almanac, now, "piece" if target.required else "extra", name, sprite, place.cell)
        elif not almanac or almanac.forecast.next_frame(place.cell, world.frame, wet=True) > now:
            yield _timed(almanac, now, "castaway", name, sprite, place.cell)
    for entity, landmark, place in world.query(Landmark, Position):
        if not world.has(entity, Target):
            sprite = look.sprite if (look := world.find(entity, Look)) else "warning"
            yield _timed(almanac, now, "extra", str(landmark.name), sprite, place.cell)
    if has_helicopter(world):
        yield _timed(almanac, now, "helicopter", "helicopter", "helicopter", helicopter_cell(world))


def _vessels(world: World, almanac: Almanac, now: int) -> Iterator[Danger]:
    for entity, _, place in world.query(Vessel, Position):
        sprite = look.sprite if (look := world.find(entity, Look)) else "raft"
        yield _timed(almanac, now, "raft", "raft" if sprite == "raft" else "boat", sprite, place.cell)


def _with_valleys(world: World, almanac: Almanac, now: int, goals: list[Danger]) -> list[Danger]:
    """A valley that holds a piece is listed with it, as one."""
    found = list(goals)
    for valley in almanac.survey.valleys:
        inside = [place for place, it in enumerate(goals) if it.cell in valley.cells and it.kind == "piece"]
        for place in inside:
            found[place] = replace(goals[place], in_valley=not goals[place].is_under)
        name = f"{_bearing(world.geometry.width, world.geometry.height, valley.cell)} valley"
        if not inside and not (own := _timed(almanac, now, "valley", name, "valley", valley.cell)).is_under:
            found.append(own)
    return found


def _crossings(world: World, almanac: Almanac, now: int) -> Iterator[Danger]:
    places = [(str(it.name), place.cell) for _, it, place in world.query(Crossing, Position)]
    at_stake = (*pieces_left(world), *player_cells(world))
    necks = (neck for neck in almanac.survey.necks if any(neck.behind >> int(cell) & 1 for cell in at_stake))
    places += [(NECK, neck.cell) for neck in necks]
    names = _by_compass(world.geometry.width, world.geometry.height, tuple(places))
    for name, (noun, cell) in zip(names, places, strict=True):
        if noun == GAP:
            if not (gap := _timed(almanac, now, "gap", name, "valley", cell)).is_under:
                yield gap
        elif (danger := _timed(almanac, now, "crossing", name, "crossing", cell)).seconds is not None:
            last = int(almanac.forecast.sinks[cell])
            reopens = (danger.is_under or danger.dries_after is not None) and last != NEVER
            yield replace(danger, gone=seconds_in(last - now)) if reopens else danger


def _bridges(world: World, almanac: Almanac, now: int) -> Iterator[Danger]:
    """Each closes when the sea covers its deck, or the last of its winches."""
    bridges, (width, height) = bridges_of(world), (world.geometry.width, world.geometry.height)
    names = _by_compass(width, height, tuple(("bridge", it.middle) for it in bridges))
    cells = [cell for bridge in bridges for cell in bridge.winches]
    winches = dict(zip(cells, _by_compass(width, height, tuple((WINCH, it) for it in cells)), strict=True))
    for name, bridge in zip(names, bridges, strict=True):
        closes = next_turn(almanac, bridge, now, usable=False)
        turns = next_turn(almanac, bridge, now, usable=True) if closes == now else closes
        if turns != NEVER:
            yield Danger("crossing", name, SPAN, bridge.middle, seconds_in(turns - now), closes == now)
            yield from (_timed(almanac, now, "winch", winches[it], WINCH, it) for it in bridge.winches)


@lru_cache(maxsize=16)
def _by_compass(width: int, height: int, places: tuple[tuple[str, int], ...]) -> list[str]:
    names, seen = [], Counter[str]()
    for noun, cell in places:
        name = f"{_bearing(width, height, cell)} {noun}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return names


def _bearing(width: int, height: int, cell: int) -> str:
    across, down = (cell % width + 0.5) / width - 0.5, (cell // width + 0.5) / height - 0.5
    if math.hypot(across, down) < MIDDLE:
        return "Middle"
    return COMPASS[round(math.atan2(down, across) / math.tau * len(COMPASS)) % len(COMPASS)]
