"""The scenes on Flood It's boards."""

from functools import partial

import numpy as np

from components.core.start import Options, Value
from game.bench.views.scene import WARM_UP_FRAMES, Playing, Scene, check, show
from game.engine.contest import Opponent
from game.engine.match import Match
from game.engine.mode import Recipe
from game.flood_it.classic import ClassicBoard
from game.flood_it.duel.computer import Duellist
from game.flood_it.duel.mode import DuelMode
from game.flood_it.duel.seats import seating_for
from game.flood_it.editing.beginnings import from_seed
from game.flood_it.editing.edits import kind_at
from game.flood_it.game import FLOOD_IT
from game.flood_it.hints import pars_line
from game.flood_it.levels.mode import BoardLevel
from game.flood_it.views.duel.play import DuelPlay
from game.flood_it.views.editor.editor import BoardEditor
from game.flood_it.views.play import BoardPlay
from game.flood_it.views.pouring import PouringPlay
from game.screens.requests import Edit
from game.ui.window import Window
from systems.flood_it.terrain import terrain_of

FRAMES_A_MOVE = 30
ANSWERED_BY = 300
LAST_MOVES = 5
EVERY_IDEA: Options = {
    "grid": "hex",
    "start": "centre",
    **dict.fromkeys(("outline", "rocks", "wild_tiles", "locks"), True),
}


def _board(window: Window, to_the_win: bool = False, **options: Value) -> Playing:
    """Par's line is played, two moves a second, pointing at each colour first."""
    match = Match.begin(Recipe(ClassicBoard(), options, "bench"))
    line = pars_line(match.run)
    if to_the_win:
        for colour in line[:-LAST_MOVES]:
            match.send(0, str(colour))
    play, moves = show(window, match, BoardPlay), len(line) if to_the_win else len(line) - 1
    checks = {
        0: ("the board is still to be won", lambda: match.run.status == "playing"),
        LAST_MOVES * FRAMES_A_MOVE: ("the board has been won", lambda: match.run.status == "won"),
    }

    def move(frame: int) -> None:
        check(checks if to_the_win else {}, frame)
        if frame % FRAMES_A_MOVE == 0 and match.run.frame < moves:
            play.pick(line[match.run.frame])
            play.pointed = line[match.run.frame] if match.run.frame < len(line) else None

    return Playing(move, partial(_tiles_in_view, play))


def _duel(window: Window) -> Playing:
    """Against the hard computer, with a move as soon as it has answered."""
    match, person = Match.begin(Recipe(DuelMode(), {}, "bench")), Duellist(0, "easy")
    window.app.profile.seatings[DuelMode.id] = seating_for(Opponent(1, "hard"))
    play = show(window, match, DuelPlay)

    def move(frame: int) -> None:
        if frame % FRAMES_A_MOVE == 0:
            for _, colour in person.actions(match.run):
                play.pick(int(colour))
        check({ANSWERED_BY: ("the computer has moved", lambda: match.run.frame > 1)}, frame)

    return Playing(move, partial(_tiles_in_view, play))


def _tiles_in_view(play: PouringPlay) -> list[tuple[float, float, float]]:
    run, tiles = play.run, play.tiles
    cells = np.flatnonzero(terrain_of(run.world).is_tile).tolist()
    return [(*tiles.centre_of(run, cell), tiles.tile_width(run)) for cell in cells]


def _painting(window: Window, side: int) -> Playing:
    """One long stroke in the editor, which changes a tile in every frame, on a board with every idea."""
    options = {"width": side, "height": side, **dict.fromkeys(FLOOD_IT.optional_features, True)}
    window.app.go(Edit(BoardLevel(), level=from_seed(options, "bench")))
    editor = window.app.top
    assert isinstance(editor, BoardEditor)
    level, tiles = editor.workshop.level, editor.board.tiles
    way = [cell for cell in range(side * side) if not kind_at(level, cell)]
    editor.hand.press(way[0])

    def dab(frame: int) -> None:
        before, cell = editor.workshop.level, way[(frame + WARM_UP_FRAMES + 1) % len(way)]
        editor.hand.colour = (before.tiles[cell] + 1) % level.colours
        editor.hand.move_to(cell)
        editor.cell = cell
        check({frame: ("a tile has changed", lambda: editor.workshop.level is not before)}, frame)

    return Playing(dab, lambda: [(*editor.board.centre_of(it), tiles.rect.width / side) for it in way])


BOARD_SCENES = (
    Scene("Flood It 14", _board),
    Scene("Flood It 100", partial(_board, width=100, height=100, colours=10)),
    Scene("painting a board 30", partial(_painting, side=30)),
    Scene("painting a board 100", partial(_painting, side=100)),
    Scene("Flood It, to the win", partial(_board, to_the_win=True, width=24, height=24)),
    Scene("Flood It 14, every idea", partial(_board, **EVERY_IDEA)),
    Scene("Flood It 100, every idea", partial(_board, width=100, height=100, colours=10, **EVERY_IDEA)),
    Scene("a duel against the computer", _duel),
)
