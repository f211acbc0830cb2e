"""The ways into the board's editor."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from game.flood_it.editing import beginnings
from game.flood_it.editing.easel import Easel
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.flaws import flaws_in
from game.flood_it.levels.importing import imported
from game.flood_it.views.editor.editor import BoardEditor
from game.flood_it.views.editor.new_board import NewBoard
from game.flood_it.views.tiles import TilesView
from game.flood_it.views.waters import no_water
from game.screens.editor.door import Door, State
from game.storage.own_levels import LevelFile
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.core.rulebook import Rulebook


class BoardDoor(Door[Blueprint]):
    NOUN, ICON = "board", "icon_preset_classic"
    _view: tuple[TilesView, Easel] | None = None
    _rules: Rulebook | None = None

    def editor(self, level: Blueprint, file: LevelFile) -> BoardEditor:
        return BoardEditor(self.ui, self.profile, self.worker, level, file)

    def blank(self) -> Blueprint:
        return beginnings.from_nothing()

    def begin_with(self, path: Path) -> None:
        self.begin(imported(str(path)))

    def beginning(self, changed: Callable[[], object]) -> NewBoard:
        return NewBoard(changed, self.begin, self.draw)

    def state_of(self, level: Blueprint) -> State:
        return "can be won" if level.solution else "not yet proven" if _can_be_played(level) else "unfinished"

    def draw(self, canvas: Canvas, view: Rect, level: Blueprint) -> None:
        tiles, easel = self._view = self._view or (TilesView(self.ui, no_water), Easel(level))
        tiles.cheering = None
        run = easel.run_for(level)
        if run.rules is not self._rules:
            self._rules = run.rules
            canvas.textures.use_sprites_of(run.rules)
        tiles.draw(canvas, view, run)


@lru_cache(maxsize=32)
def _can_be_played(level: Blueprint) -> bool:
    return not any(flaw.bars_play for flaw in flaws_in(level))
