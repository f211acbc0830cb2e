"""Forbidden Island with no window."""

import math
import warnings
from collections.abc import Iterable
from typing import ClassVar

from components.core.arrays import Bools, Floats
from components.core.teams import Member
from components.core.world import Player
from components.island.ground import FOOT, Ground
from components.island.landslide import Slide
from components.island.water_rise import Tide
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.saved_run import MAX_FRAMES
from game.island.classic import ClassicIsland, with_heightmap
from game.island.game import ISLAND
from game.island.planner.forecast import NEVER, Forecast, forecast_of
from game.island.planner.routes import advise
from game.modding.scripting import FilePath, ModSettings, Playable, recipe_for
from systems.core.errors import check_choice, check_range
from systems.core.feature import BY_DIFFICULTY
from systems.core.geometry import Coordinate
from systems.core.teams import scores_of, winner_of
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell


class Island(Playable):
    _MODE: ClassVar[Mode] = ClassicIsland()

    def __init__(
        self,
        shape: str = "terrain",
        size: int = 64,
        seed: str | int | None = None,
        players: int = 1,
        grid: str = "square",
        difficulty: str = "normal",
        extras: Iterable[str] = ("scuba", "engineer", "earthquakes"),
        mods: Iterable[FilePath] = (),
        *,
        quake_reach: str | None = None,
        heightmap: FilePath | None = None,
        mod_settings: ModSettings | None = None,
        sea_level: float | None = None,
        encoding: str | None = None,
    ) -> None:
        optional = ISLAND.optional_features
        chosen = [
            check_choice("an extra", it, optional) for it in ([extras] if isinstance(extras, str) else extras)
        ]
        options = {"shape": shape, "size": size, "players": players, "grid": grid, "difficulty": difficulty}
        options |= {feature: feature in chosen for feature in optional}
        options["quake_reach"] = quake_reach or BY_DIFFICULTY
        recipe = recipe_for(self._MODE, options, seed, mods, mod_settings)
        recipe, read = with_heightmap(recipe, heightmap, sea_level, encoding)
        if read and read.is_in_doubt and sea_level is None:
            warnings.warn(read.report("sea_level=", "encoding="), stacklevel=2)
        self._match = Match.begin(recipe)

    def send(self, player: int, action: str) -> None:
        """An action for the next frame."""
        self._match.send(player, action)

    def advance(self, frames: int = 1) -> None:
        self._match.advance(check_range("frames", frames, 0, MAX_FRAMES))

    def plan(self) -> list[tuple[int, int, str]] | None:
        """A winning route as (frame, player, action): send each when `self.frame` is its frame."""
        route = advise(self._run, self._current_forecast()).route
        return None if route is None else route.actions

    def landslide(self) -> None:
        """Slide the whole board, with no quake, from the next frame."""
        self._match.send(0, "landslide")

    @property
    def sliding(self) -> bool:
        return bool(self.world.query(Slide)) or any(name == "landslide" for _, _, name in self._run.pending)

    @property
    def heights(self) -> Floats:
        """In feet, as [y, x]."""
        feet: Floats = self.world.single(Ground).heights / FOOT
        return self._as_rows(feet)

    @property
    def flooded(self) -> Bools:
        return self._as_rows(self.world.single(Ground).flooded)

    @property
    def ocean(self) -> Bools:
        return self._as_rows(self.world.single(Ground).ocean)

    @property
    def players(self) -> list[Coordinate]:
        return [self.world.geometry.xy(cell) for cell in player_cells(self._run.world)]

    @property
    def pieces(self) -> list[Coordinate]:
        return [self.world.geometry.xy(cell) for cell in pieces_left(self.world)]

    @property
    def helicopter(self) -> Coordinate:
        return self.world.geometry.xy(helicopter_cell(self.world))

    @property
    def frame(self) -> int:
        return self._run.frame

    @property
    def water_level(self) -> int:
        return self.world.single(Tide).level

    @property
    def steps(self) -> int:
        counts_steps = not (self._match.loadout.is_timed or self._match.mode.billing)
        return self.score if counts_steps else sum(it.steps for _, it in self.world.query(Player))

    @property
    def scores(self) -> list[int]:
        """Of each player's team."""
        scores = scores_of(self.world)
        return [scores.get(index, 0) for index in range(self._run.start.players)]

    @property
    def winner(self) -> int | None:
        """Between rivals; None until it is over, for a draw, and when the players are one team."""
        return winner_of(self.world) if self.world.query(Member) else None

    @property
    def seconds_left(self) -> float:
        """Until the island is completely flooded; infinite if a mod holds the sea back."""
        end = self._current_forecast().end
        return math.inf if end == NEVER else max(end - self.frame, 0) / FRAMES_PER_SECOND

    def _current_forecast(self) -> Forecast:
        known: Forecast | None = self._match.foresight
        if known is None or not known.holds_for(self.world):
            known = self._match.foresight = forecast_of(self._run)
        return known
