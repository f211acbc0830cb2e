"""A board as plain data: what its file says, and what the editor changes."""

from dataclasses import dataclass, field
from functools import cache

from components.core.start import PLAYER, Options, Settings, Start, Thing
from components.flood_it.terrain import GAP, ROCK, WILD
from game.engine.loadout import Loadout, ModCode
from game.flood_it.game import FLOOD_IT
from game.storage.level_mods import features_for, things_of
from game.storage.level_text import LONGEST_NAME
from systems.core.geometry import GRIDS, Geometry, shared_geometry
from systems.flood_it.painting import colour_count

MOST_MOVES = 2000
COLOURLESS = (GAP, ROCK, WILD)


@dataclass(frozen=True, kw_only=True)
class Blueprint:
    name: str
    width: int
    height: int
    tiles: bytes  # by cell, colours from 0. A file keeps none for a gap, a rock or a wild tile.
    things: tuple[Thing, ...] = ()  # at most one on a cell; the spring is the player
    colours: int = 6
    story: str = ""
    tip: str = ""
    grid: str = "square"
    difficulty: str = "normal"
    solution: tuple[int, ...] = ()
    comments: tuple[str, ...] = ()
    mods: tuple[ModCode, ...] = field(default=(), hash=False)  # in load order, with all that they depend on
    mod_things: tuple[Thing, ...] = ()  # these lie over the others
    settings: Settings = field(default_factory=dict, hash=False)  # of its mods

    @property
    def geometry(self) -> Geometry:
        return shared_geometry(GRIDS[self.grid], self.width, self.height)

    @property
    def features(self) -> tuple[str, ...]:
        """Those that its things and its mods bring."""
        wanted = {*(thing_owners()[thing.kind] for thing in self.things), *features_for(self.mods, FLOOD_IT)}
        return tuple(feature for feature in FLOOD_IT.optional_features if feature in wanted)

    @property
    def options(self) -> Options:
        """Its measures and switches, as a mode has them."""
        own = self.features
        switches = {feature: feature in own for feature in FLOOD_IT.optional_features}
        return {"width": self.width, "height": self.height, "colours": self.colours, **switches}

    @property
    def spring(self) -> int | None:
        return next(iter(self.cells_of(PLAYER)), None)

    def cells_of(self, kind: str) -> list[int]:
        return [thing.cell for thing in self.things if thing.kind == kind]


@cache
def thing_owners() -> dict[str, str]:
    """For each kind of thing, the feature that brings it."""
    rules = Loadout(FLOOD_IT, FLOOD_IT.optional_features).rulebook()
    return {kind: owner for kind, (owner, _) in rules.things.items()}


def blueprint_of(start: Start, name: str, mods: tuple[ModCode, ...] = ()) -> Blueprint:
    """Any board's start, less what came from mods other than these."""
    options, from_mods = start.origin.options, things_of(mods, FLOOD_IT)
    on_cell = {thing.cell: thing for thing in reversed(start.things) if thing.kind in thing_owners()}
    return Blueprint(
        name=name[:LONGEST_NAME],
        width=start.width,
        height=start.height,
        tiles=start.ground.astype("u1").tobytes(),
        things=tuple(on_cell[cell] for cell in sorted(on_cell)),
        mods=mods,
        mod_things=tuple(thing for thing in start.things if thing.kind in from_mods),
        settings=start.origin.tuning if mods else {},
        colours=colour_count(start),
        story=str(options.get("story", "")),
        tip=str(options.get("tip", "")),
        grid=start.grid,
        difficulty=str(options.get("difficulty", "normal")),
        solution=tuple(start.par.solution) if start.par else (),
    )
