"""Forbidden Island with no window."""

import math
from collections.abc import Iterable
from pathlib import Path

from components.arrays import Bools, Floats
from components.island import FOOT, Ground, Slide, Tide
from components.start import IslandOptions
from game.requests import IslandRequest
from game.runs.island_run import IslandRun
from game.scripting.base import FilePath, ModSettings, Playable, checked_settings, trust
from game.solvers.island.forecast import NEVER, Forecast
from game.solvers.island.planner import advise, forecast_of
from game.storage.run_files import MAX_FRAMES
from systems.core.errors import check_range
from systems.core.geometry import Coordinate
from systems.core.world import FRAMES_PER_SECOND
from systems.island.pickup import pieces_left
from systems.island.rescue import helicopter_cell


class Island(Playable[IslandRun]):
    _forecast: Forecast | None = None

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
    ) -> None:
        self._mods = trust(mods)
        chosen = (extras,) if isinstance(extras, str) else tuple(extras)
        options = IslandOptions(
            shape, size, "" if seed is None else str(seed), players, grid, difficulty, chosen, quake_reach
        )
        request = IslandRequest(options, self._mods, heightmap=None if heightmap is None else Path(heightmap))
        request.settings.update(checked_settings(request.loadout, mod_settings))
        made = request.make()
        self._run, self._forecast = made.run, made.forecast

    def send(self, player: int, action: str) -> None:
        """An action for the next frame."""
        self._run.send(player, action)

    def advance(self, frames: int = 1) -> None:
        self._run.advance(check_range("frames", frames, 0, MAX_FRAMES))

    def plan(self) -> list[tuple[int, int, str]] | None:
        """A winning route as (frame, player, action): send each when `self.frame` is its frame."""
        route = advise(self._run, self._current_forecast()).route
        return None if route is None else route.actions

    def landslide(self) -> None:
        """Slide the whole board, with no quake, from the next frame."""
        self._run.send(0, "landslide")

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
        return [self.world.geometry.xy(cell) for cell in self._run.player_cells]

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
        return self._run.score

    @property
    def seconds_left(self) -> float:
        """Until the island is completely flooded; infinite if a mod holds the sea back."""
        end = self._current_forecast().end
        return math.inf if end == NEVER else max(end - self.frame, 0) / FRAMES_PER_SECOND

    def _current_forecast(self) -> Forecast:
        if self._forecast is None or not self._forecast.holds_for(self.world):
            self._forecast = forecast_of(self._run)
        return self._forecast
