import subprocess
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from components.flood_it.painting import Tiles
from game.api import FloodIt, recolour
from game.engine.mode import Recipe
from game.flood_it.classic import with_board
from game.flood_it.game import colours_played
from game.flood_it.levels.reading import read_level
from game.flood_it.views.palettes import TILE_COLOURS
from game.modes import MODES
from game.ui.requests import MainMenu
from game.ui.window import FRAME
from systems.flood_it.judging import is_flooded
from systems.flood_it.painting import colour_count
from tests.support import board


def start(game, difficulty="hard"):
    game.new_game(board(8, 6, 4, "window", difficulty))
    game.wait(lambda: game.run.par)
    game.window.frame(0)
    return game.run.start


def click_a_tile_of(game, colour):
    rect, (y, x) = (
        game.play.tiles.rect,
        divmod(int(np.flatnonzero(game.run.world.single(Tiles).colours == colour)[-1]), 8),
    )
    game.click(rect.x + (x + 0.5) * rect.width / 8, rect.y + (y + 0.5) * rect.height / 6)


def tiles_seen(game):
    """The screen's pixels, as `[row, y, column, x, channel]`."""
    pixels, rect, start = np.asarray(game.screenshot(), int), game.play.tiles.rect, game.run.start
    board = pixels[round(rect.y) : round(rect.bottom), round(rect.x) : round(rect.right)]
    return board.reshape(start.height, len(board) // start.height, start.width, -1, 3)


def differing(tiles, others):
    return np.abs(tiles - others).mean(axis=(1, 3, 4)).ravel() > 20


def colours_seen(game):
    """For each tile, the colour that the screen is nearest to, around its symbol."""
    tiles = tiles_seen(game)
    side = tiles.shape[1]
    faces = np.median(tiles[:, side // 5 : -side // 4, :, side // 6 : -side // 6], axis=(1, 3))
    palette = np.array(TILE_COLOURS["standard"][: colour_count(game.run.start)])
    return np.abs(faces[:, :, None] - palette).sum(axis=3).argmin(axis=2).ravel()


@pytest.mark.pixels
def test_a_board_is_won_by_real_clicks_and_stays_in_view_in_one_colour(game):
    begun = start(game)
    for colour in begun.par.solution:
        click_a_tile_of(game, colour)
    assert game.run.status == "won" and game.run.score == begun.par.score
    game.until(lambda: game.screen == "Ending")
    game.window.frame(0)
    game.app.update(2)
    assert (colours_seen(game) == begun.par.solution[-1]).all()
    assert game.app.library.history()[0][0].medal == "gold"


def test_a_board_is_lost_by_real_clicks_reviewed_and_then_played_on_to_a_win(game):
    begun = start(game)
    click_a_tile_of(game, begun.par.solution[0])
    while game.run.status == "playing":
        click_a_tile_of(game, 1 if game.run.world.single(Tiles).colours[0] == 0 else 0)
    assert (game.run.status, game.run.score) == ("lost", begun.par.limit)
    game.until(lambda: game.screen == "Ending")
    game.choose("Review")
    review = game.app.top
    slip = review.verdicts[review.move]
    assert review.move > 0 and slip.cost == 1
    game.press("ENTER", str(slip.better + 1), "S")
    game.wait(lambda: game.frames(1) or is_flooded(game.run.world))
    assert (game.run.status, game.run.score, game.match.assisted) == ("won", begun.par.score, True)


@pytest.mark.pixels
def test_a_colour_crosses_the_water_as_a_wave_unless_motion_is_reduced(game):
    line = start(game).par.solution
    for colour in line[:-3]:
        game.play.pick(colour)
    game.app.update(1)
    old_region = game.run.world.single(Tiles).region.copy()
    game.window.frame(0)
    game.play.pick(line[-3])
    game.app.update(0.15)
    seen = colours_seen(game)[old_region]
    assert (seen[1], seen[-1]) == (line[-3], line[-4])

    game.app.profile.put("reduced_motion", True)
    game.play.pick(line[-2])
    game.app.update(0.1)
    assert (colours_seen(game) == game.run.world.single(Tiles).colours).all()


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.pixels
def test_the_water_catches_up_with_quick_moves_undos_and_a_mods_recolouring(game, quality):
    game.app.profile.put("quality", quality)
    line, play = start(game).par.solution, game.play
    moves = [partial(play.pick, colour) for colour in line[:-1]]
    for step in (*moves, play.undo, play.undo, game.match.redo, lambda: recolour(game.run.world, [2, 9], 1)):
        step()
        game.window.frame(FRAME)
    for _ in range(8):
        game.window.frame(0.1)
    assert (colours_seen(game) == game.run.world.single(Tiles).colours).all()


@pytest.mark.pixels
def test_pointing_marks_just_the_tiles_that_the_move_then_takes(game):
    line = start(game).par.solution
    game.app.profile.put("reduced_motion", True)
    game.play.pick(line[0])
    game.app.update(1)
    before, region = tiles_seen(game), game.run.world.single(Tiles).region.copy()
    game.press(*["RIGHT"] * (line[1] + 1), frames=0)
    game.app.update(0.1)
    marked = differing(tiles_seen(game), before)
    game.press("ENTER")
    assert marked.any() and (marked == game.run.world.single(Tiles).region & ~region).all()


MARKING_MOD = """
def setup(mod):
    mod.add_layer("marks", lambda world, brush: brush.mark([21], (255, 0, 255)), kind="overlay")
"""


@pytest.mark.pixels
def test_a_mods_overlay_is_drawn_on_the_tile_that_it_names(game, write_mod, home):
    write_mod("marks", MARKING_MOD, 'games = ["flood_it"]', home / "mods")
    game.app.profile.put("reduced_motion", True)
    start(game)
    plain = tiles_seen(game)
    game.ui.preferences.enabled_mods = ["marks"]
    start(game)
    assert np.flatnonzero(differing(tiles_seen(game), plain)).tolist() == [21]


def test_keys_undo_redo_hint_and_restart(game):
    begun = start(game, "zen")
    game.press("H", "ENTER", "H", "ENTER", "U", "U", "Y")
    assert colours_played(game.run) == begun.par.solution[:1]
    other = next(colour for colour in range(4) if colour != begun.par.solution[0])
    game.press(*["RIGHT"] * (other + 1), "ENTER")
    assert colours_played(game.run) == [begun.par.solution[0], other]
    game.press("R")
    assert game.run.score == 0 and (game.run.world.single(Tiles).colours == begun.ground).all()
    game.press("N")
    assert game.run.start.origin.seed != "window"


def test_moves_made_before_par_arrives_are_kept(game):
    game.new_game(board(seed="early"))
    for colour in (0, 1, 2):
        game.play.pick(colour)
    played = colours_played(game.run)
    assert game.run.par is None
    game.wait(lambda: game.run.par)
    assert colours_played(game.run) == played and game.run.start.par.limit == game.run.par + 4


def test_a_code_is_copied_out_and_pasted_in_through_the_real_clipboard(game):
    start(game)
    game.control("c")
    reader = subprocess.Popen(["xclip", "-selection", "clipboard", "-out"], stdout=subprocess.PIPE, text=True)
    game.wait(lambda: game.pump() or reader.poll() is not None)
    assert reader.communicate()[0] == FloodIt((8, 6), 4, "window", "hard").code

    writer = subprocess.Popen(
        ["xclip", "-selection", "clipboard", "-quiet"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    try:
        writer.stdin.write(b"3x1:012,5\n")
        writer.stdin.close()
        writer.stderr.readline()
        game.wait(lambda: game.control("v") or len(game.run.world.single(Tiles).colours) == 3)
    finally:
        writer.terminate()
    assert game.run.world.single(Tiles).colours.tolist() == [0, 1, 2]


@pytest.mark.parametrize(("chosen", "played"), [(14, (8, 8, 5)), (20, (20, 14, 6))])
def test_the_lesson_leads_to_a_small_board_unless_a_size_was_chosen(game, chosen, played):
    game.app.profile.put("flood_it.taught", False)
    game.app.profile.put("flood_it.width", chosen)
    game.choose("Flood It")
    game.choose("Start")
    game.wait(lambda: game.run.par)
    assert game.play.session.lesson and game.run.start.par.limit is None
    game.press(*(str(colour + 1) for colour in game.run.start.par.solution))
    game.until(lambda: game.screen == "Ending")
    game.choose("Play for real")
    begun = game.run.start
    assert (begun.width, begun.height, colour_count(begun)) == played and not game.play.session.lesson


def test_a_mod_that_walls_a_tile_in_costs_par_with_a_reason_and_gives_no_hint_or_id(
    game, write_mod, home, read
):
    body = """
        def setup(mod):
            mod.on_start(lambda world: [world.add(world.cell_entity(it), Rock()) for it in (39, 46)])
    """
    write_mod("walls", body, 'games = ["flood_it"]', folder=home / "mods")
    game.ui.preferences.enabled_mods = ["walls"]
    game.new_game(board(8, 6, 4, "window", "hard"))
    game.wait(lambda: not game.match.awaits_par)
    game.press("H")
    words = " ".join(read())
    assert game.run.par is None and words.count("never reach a tile") == 2 and not game.match.assisted
    game.press("ESCAPE")
    assert "Restart" in game.labels and "Copy game ID" not in game.labels


def test_a_long_description_goes_on_to_a_second_line_in_the_sidebar_and_in_records(game, read):
    ideas = dict.fromkeys(("outline", "rocks", "wild_tiles", "locks"), True)
    options = {"width": 10, "height": 10, "colours": 10, "difficulty": "relaxed", "grid": "hex"}
    game.new_game(Recipe(MODES["flood_it"], options | ideas | {"start": "anywhere"}, "long"))
    game.wait(lambda: game.play and game.run.par)
    assert {"10 × 10 · 10 colours · Relaxed · Hex", "Anywhere"} <= set(read())
    game.match.assisted = True
    for colour in game.run.start.par.solution:
        game.play.pick(colour)
    game.frames(1)
    game.go(MainMenu())
    game.choose("Records")
    words, description = read(), game.labels[1]
    assert description.endswith("locks") and description in map(" · ".join, pairwise(words))


def test_a_levels_own_solution_counts_for_par_as_it_does_in_a_script(game):
    level = Path(__file__).parents[1] / "flood_it" / "better_than_the_solver.level"
    game.new_game(with_board(Recipe(MODES["flood_it"]), str(level)))
    game.settle()
    game.wait(lambda: game.run.par)
    assert game.run.par == len(read_level(level).solution)
