import pytest

from game.api import Ground, Position, Suit
from game.island.planner.routes import advise
from game.island.scenery.layout import centre_of
from game.screens.requests import Play
from systems.island.movement import player_cells
from systems.island.rescue import helicopter_cell
from tests.support import NO_EXTRAS, island, made_match, plateau


def start(game, **options):
    game.new_game(island(**{"size": 16, "seed": "window", **options}))
    game.settle()


def start_made(game, *arguments, extras=(), **options):
    game.go(Play(made_match(*arguments, extras=extras, **options)))


def win(game):
    """With two, the first presses before the clock runs, and that press is not a step."""
    actions, before = advise(game.run, at=[9]).route.actions, game.run.score
    if game.run.start.players == 2:
        game.follow(actions[:1])
        assert game.run.frame == 0
        actions = [actions[1], actions[0], *actions[2:]]
    game.follow(actions)
    game.until(lambda: game.screen == "Ending")
    assert game.run.status == "won" and game.run.score == before + len(actions)


def test_an_island_chosen_in_the_set_up_screen_is_won_recorded_watched_and_raced(game):
    game.choose("Forbidden Island")
    game.press("DOWN", "RIGHT", "DOWN", "9", "ENTER")
    assert game.screen == "IslandSetup" and "16 to 512" in game.ui.toasts.texts[-1]
    game.press("BACKSPACE", "1", "8", "END", "UP", "H", "I", "ENTER")
    game.settle()
    origin = game.run.start.origin
    assert (origin.options["shape"], origin.options["size"], origin.seed) == ("mountain", 18, "hi")
    win(game)
    assert game.app.library.history()[0][0].medal == "gold" and not game.app.library.unfinished()

    game.choose("Watch the replay")
    replay = game.app.top
    game.press("UP", "RIGHT", "SPACE")
    game.wait(lambda: not replay.playback.match.is_catching_up)
    paused_at = replay.run.frame
    game.frames(10)
    assert replay.playback.speed == 2 and replay.run.frame == paused_at >= 180
    game.press("END")
    game.wait(lambda: not replay.playback.match.is_catching_up)
    assert replay.run.status == "won"
    game.press("R")
    game.wait(lambda: game.play.adviser.ghost)
    assert game.run.frame == 0 and game.play.adviser.ghost.cells[0][-1] == helicopter_cell(game.run.world)


def test_standing_still_drowns_after_a_warning_and_a_rewind_saves_the_run(game):
    start(game, shape="mountain", **NO_EXTRAS)
    game.press("LEFT")
    game.until(lambda: game.run.frame > 1000)
    game.wait(lambda: game.play.adviser.advice and game.play.adviser.advice.hopeless)
    game.until(lambda: game.screen == "Ending")
    assert (
        game.run.status == "lost" and game.run.world.single(Ground).flooded[player_cells(game.run.world)[0]]
    )
    game.choose("Back to the last winnable")
    assert game.screen == "IslandPlay" and game.run.status == "playing" and game.run.frame > 0
    win(game)
    assert [(it.status, it.assisted) for it, _ in game.app.library.history()] == [
        ("won", True),
        ("lost", False),
    ]


@pytest.mark.parametrize(("players", "grid"), [(2, "square"), (1, "hex"), (2, "hex")])
def test_two_players_and_hexagons_are_won_by_their_own_keys(game, players, grid):
    start(game, players=players, grid=grid, size=20, difficulty="relaxed")
    win(game)


def test_both_players_hold_keys_at_once(game):
    start_made(game, players=[(2, 2), (14, 14)], pieces=[(2, 14)])
    game.xdotool("keydown", "Right", "keydown", "w", events=2)
    game.frames(11 + 7 * 4)
    game.xdotool("keyup", "Right", events=1)
    game.frames(7 * 3)
    game.xdotool("keyup", "w", events=1)
    game.frames(20)
    assert [game.run.world.geometry.xy(cell) for cell in player_cells(game.run.world)] == [(6, 2), (14, 6)]


def test_a_drowned_piece_is_fetched_by_scuba(game):
    heights = plateau()
    heights[8, 1] = 1
    start_made(game, heights, players=[(3, 8)], pieces=[(1, 8)], helicopter=(3, 8), extras=["scuba"])
    game.run.world.query(Suit, Position)[0][2].cell = game.run.world.geometry.cell(2, 8)
    game.press("LEFT", frames=400)
    game.press("LEFT", "S", "LEFT", "RIGHT", "RIGHT", frames=7)
    assert (game.run.status, game.run.score) == ("won", 4)


def test_a_gap_is_bridged_by_building(game):
    heights = plateau()
    heights[:, 6:8] = 0
    start_made(game, heights, players=[(5, 8)], pieces=[(7, 8)], extras=["engineer"])
    game.press("RIGHT", "B", "RIGHT", "RIGHT", "RIGHT", frames=7)
    assert (game.run.status, game.run.score) == ("won", 3)


def test_the_hint_shows_a_route_and_makes_the_run_assisted(game):
    start(game)
    digest = game.run.digest()
    game.press("H")
    game.wait(lambda: game.play.adviser.paths)
    (path,) = game.play.adviser.paths
    assert set(game.run.start.cells_of("piece")) < set(path) and path[-1] == helicopter_cell(game.run.world)
    assert game.match.assisted and game.run.digest() == digest


def test_m_r_and_t_start_islands_and_backspace_brings_the_run_back(game):
    start(game)
    game.press("LEFT", "UP", frames=20)
    digest = game.run.digest()
    for key, shape in (("M", "mountain"), ("R", "random"), ("T", "terrain")):
        game.press(key, frames=0)
        game.settle()
        assert (game.run.start.origin.options["shape"], game.run.frame) == (shape, 0)
    game.press("BACKSPACE", frames=30)
    assert game.run.digest() == digest


def test_backspace_never_swaps_a_continued_run_for_an_older_copy_of_itself(game):
    start(game, shape="mountain")
    game.press("LEFT", "M", frames=0)
    game.settle()
    game.app.show_only()
    game.choose("Continue")
    game.press("RIGHT", "BACKSPACE", frames=20)
    assert game.run.frame == 40


def test_losing_focus_pauses_and_quitting_keeps_the_run_to_continue(game):
    start(game, shape="mountain")
    game.press("LEFT", frames=50)
    game.xdotool("windowfocus", game.window._get_root(), events=1)
    digest = game.run.digest()
    game.frames(50)
    assert game.app.top.title == "Paused" and game.run.digest() == digest
    game.focus()
    game.restart()
    assert game.labels[0] == "Continue"
    game.press("ENTER", frames=30)
    assert game.run.digest() == digest


def test_a_stall_does_not_drown_the_player(game):
    start(game)
    game.press("LEFT")
    game.window.frame(600)
    assert game.run.frame <= 8


def test_on_a_large_island_the_cameras_keep_both_players_in_view(game):
    start(game, size=160, players=2, shape="mountain", **NO_EXTRAS)
    geometry, (first, second) = (
        game.run.world.geometry,
        (row[1] for row in game.run.world.query(Position)[1:3]),
    )
    for gap, panes in ((6, 1), (120, 2), (30, 1)):
        first.cell, second.cell = geometry.cell(80 - gap // 2, 80), geometry.cell(80 + gap // 2, 80)
        game.frames(100)
        cameras = game.play.stage.cameras
        assert len(cameras) == panes and min(camera.zoom for camera in cameras) >= 7.5
        assert all(
            any(it.seen.contains(*centre_of(geometry, cell)) for it in cameras)
            for cell in player_cells(game.run.world)
        )
