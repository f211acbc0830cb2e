import subprocess

import numpy as np

from components.start import BoardOptions
from game.api import FloodIt


def start(game, difficulty="hard"):
    game.app.flow.new_board(BoardOptions(8, 6, 4, "window", difficulty))
    game.wait(lambda: game.run.start.par)
    game.window.frame(0)
    return game.run.start


def click_a_tile_of(game, colour):
    rect, (y, x) = game.play.tiles.rect, divmod(int(np.flatnonzero(game.run.tiles.colours == colour)[-1]), 8)
    game.click(rect.x + (x + 0.5) * rect.width / 8, rect.y + (y + 0.5) * rect.height / 6)


def test_a_board_is_won_by_real_clicks_and_ends_up_one_colour_on_screen(game):
    begun = start(game)
    for colour in begun.solution:
        click_a_tile_of(game, colour)
    assert game.run.status == "won" and game.run.score == begun.par
    game.frames(40)
    image, rect = game.screenshot(), game.play.tiles.rect
    corners = {
        image.getpixel((int(x), int(y)))
        for x in (rect.x + 2, rect.right - 2)
        for y in (rect.y + 2, rect.bottom - 2)
    }
    assert corners == {game.app.palette.tiles[begun.solution[-1]]}
    game.until(lambda: game.screen == "Ending")
    assert game.app.library.history()[0][0].medal == "gold"


def test_a_board_is_lost_by_real_clicks_reviewed_and_then_played_on_to_a_win(game):
    begun = start(game)
    click_a_tile_of(game, begun.solution[0])
    while game.run.status == "playing":
        click_a_tile_of(game, 1 if game.run.tiles.colours[0] == 0 else 0)
    assert (game.run.status, game.run.score) == ("lost", begun.limit)
    game.until(lambda: game.screen == "Ending")
    game.choose("Review")
    review = game.app.top
    slip = review.verdicts[review.move]
    assert review.move > 0 and slip.cost == 1
    game.press("ENTER", str(slip.better + 1), "S")
    game.wait(lambda: game.frames(1) or game.run.fully_flooded)
    assert (game.run.status, game.run.score, game.run.assisted) == ("won", begun.par, True)


def test_keys_undo_redo_hint_and_restart(game):
    begun = start(game, "zen")
    game.press("H", "ENTER", "H", "ENTER", "U", "U", "Y")
    assert game.run.colours_played == begun.solution[:1]
    other = next(colour for colour in range(4) if colour != begun.solution[0])
    game.press(*["RIGHT"] * (other + 1), "ENTER")
    assert game.run.colours_played == [begun.solution[0], other]
    game.press("R")
    assert game.run.score == 0 and (game.run.tiles.colours == begun.tiles).all()
    game.press("N")
    assert game.run.start.options.seed != "window"


def test_moves_made_before_par_arrives_are_kept(game):
    game.app.flow.new_board(BoardOptions(seed="early"))
    for colour in (0, 1, 2):
        game.play.pick(colour)
    played = game.run.colours_played
    assert game.run.start.par is None
    game.wait(lambda: game.run.start.par)
    assert game.run.colours_played == played and game.run.start.limit == game.run.start.par + 2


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
        game.wait(lambda: game.control("v") or len(game.run.tiles.colours) == 3)
    finally:
        writer.terminate()
    assert game.run.tiles.colours.tolist() == [0, 1, 2]
