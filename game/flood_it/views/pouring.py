"""Picking a colour: by its key, by the arrows, or by a click on a tile or on the palette."""

from functools import partial

from game.engine.worker import Worker
from game.flood_it.views import sidebar
from game.flood_it.views.tiles import TilesView
from game.modding.profile import Profile
from game.screens.play import PlayScreen
from game.storage.session import Session
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.services import Ui
from systems.flood_it.painting import colour_count


class PouringPlay(PlayScreen):
    def __init__(self, ui: Ui, profile: Profile, worker: Worker, session: Session, tiles: TilesView) -> None:
        super().__init__(ui, profile, worker, session)
        self.tiles = tiles
        self.pointed: int | None = None
        self.buttons: list[Rect] = []
        """The palette's, by colour, as the sidebar last drew them."""

    def pick(self, colour: int) -> None:
        """A key may name a colour that the board does not have."""
        raise NotImplementedError

    def on_command(self, key: str) -> None:
        count, key = colour_count(self.run.start), key.removeprefix("NUM_")
        across = sidebar.palette_columns(count)
        steps = {"LEFT": -1, "RIGHT": 1, "UP": -across, "DOWN": across}
        if key in tuple(sidebar.COLOUR_KEYS):
            self.pick(sidebar.COLOUR_KEYS.index(key))
        elif key in steps:
            self.pointed = 0 if self.pointed is None else (self.pointed + steps[key]) % count
        elif key in ("ENTER", "SPACE"):
            if self.pointed is not None:
                self.pick(self.pointed)
        else:
            super().on_command(key)

    def offer_tiles(self, canvas: Canvas) -> None:
        """Call it before the sidebar is drawn."""
        canvas.hotspot(canvas.rect, None, lambda: self._point(None))
        canvas.hotspot(self.tiles.rect, self._click_tile, lambda: self._point(self._colour_under_mouse()))

    def offer_buttons(self, canvas: Canvas, hinted: int | None = None) -> None:
        for colour, button in enumerate(self.buttons):
            canvas.hotspot(button, partial(self.pick, colour), partial(self._point, colour))
        sidebar.mark_buttons(canvas, self.buttons, self.pointed, hinted)

    def _point(self, colour: int | None) -> None:
        self.pointed = colour

    def _colour_under_mouse(self) -> int | None:
        return self.tiles.colour_under(self.run, *self.ui.pointer)

    def _click_tile(self) -> None:
        if (colour := self._colour_under_mouse()) is not None:
            self.pick(colour)
