"""The real command on desktops of each scale, judged by what is on the screen."""

import subprocess

import numpy as np
import pytest

from game.api import load
from game.flood_it.views.palettes import TILE_COLOURS
from game.ui import theme
from tests.support import made_island
from tests.window.desktop import Desktop, of_colour, runs_in, wait_for

SCALES = {"150%": ("2560x1440", 144), "200%": ("2880x1800", 192)}
"""Every other test of the window is at 100%."""
LAND_CELLS = 15
PILOTS_SUIT, GEARS_YELLOW, HELICOPTERS_ROOF = (226, 90, 20), (255, 210, 46), (228, 132, 116)


@pytest.fixture
def desktops(display):
    made = []
    yield lambda *arguments, **options: made.append(Desktop(*arguments, **options)) or made[-1]
    for desktop in made:
        desktop.close()


@pytest.fixture
def island_file(tmp_path):
    made_island(
        players=[(4, 11)], pieces=[(6, 11)], helicopter=(6, 7), water_rise={"frames_per_tick": 600}
    ).save(tmp_path / "plateau.json")
    return tmp_path / "plateau.json"


class Plateau:
    """Finds things by their colours, on cells that are worked out from where the shore is seen to lie."""

    def __init__(self, game):
        self.game = game
        pixels = wait_for(lambda: [it for it in [self._map()] if of_colour(it, theme.PLAYERS[0]).any()])[0]
        shore, middle = pixels[..., 0] - pixels[..., 2] > 25, len(pixels) // 2
        across = np.flatnonzero(shore[middle // 2])
        self.left, self.side = across[0], (across[-1] - across[0]) / LAND_CELLS
        # Height lifts the plateau, so its last row ends where the face below it begins.
        self.top = middle + np.flatnonzero(shore[middle:, middle * 3 // 2])[0] - LAND_CELLS * self.side

    def check_figures(self):
        wait_for(lambda: self.framed(theme.PLAYERS[0]))  # once it has faded in
        assert self.framed(theme.PLAYERS[0]) == [self.under(PILOTS_SUIT)] == [(4, 11)]
        assert self.framed(theme.GOLD) == [self.under(GEARS_YELLOW)] == [(6, 11)]
        assert self.under(HELICOPTERS_ROOF) == (6, 7)

    def framed(self, colour):
        """The cells that have this colour down both sides, and not between them as a label has."""
        found, reach = of_colour(self._map(), colour), round(self.side / 6)

        def is_lined(x, y):
            x, y = round(self.left + x * self.side), round(self.top + (y + 0.7) * self.side)
            return found[y, x - reach : x + reach].any()

        everywhere = np.ndindex(LAND_CELLS, LAND_CELLS)
        lined = ((x, y) for x, y in everywhere if is_lined(x, y) and is_lined(x + 1, y))
        return [(x + 1, y + 1) for x, y in lined if not is_lined(x + 0.5, y)]

    def under(self, colour):
        """The cell on which the figure with this colour stands."""
        y, x = np.median(np.argwhere(of_colour(self._map(), colour, 14)), axis=0)
        return int((x - self.left) / self.side) + 1, int((y - self.top) / self.side + 0.7) + 1

    def _map(self):
        pixels = self.game.pixels()
        return pixels[:, : round(pixels.shape[1] * 0.7)]


def menu_rows(pixels, in_sidebar=False):
    """The middle of each row of a menu, found by the colours of its cards."""
    cards = of_colour(pixels, theme.CARD) | of_colour(pixels, theme.RAISED)
    cards[:, (np.arange(pixels.shape[1]) > pixels.shape[1] * 0.7) != in_sidebar] = False
    column = int(cards.sum(axis=0).argmax())
    return [(column + 40, (top + end) / 2) for top, end in runs_in(cards[:, column], len(pixels) // 36)]


@pytest.mark.parametrize("scale", SCALES)
def test_each_figure_is_on_its_own_cell_and_the_island_is_won_by_keys(desktops, home, island_file, scale):
    game = desktops(*SCALES[scale]).floodline("open", island_file)
    assert game.area[2] == 1280 * SCALES[scale][1] // 96
    plateau = Plateau(game)
    plateau.check_figures()

    for key, cell in zip(
        ["Right"] * 2 + ["Up"] * 3, [(5, 11), (6, 11), (6, 10), (6, 9), (6, 8)], strict=True
    ):
        game.xdotool("key", key)
        wait_for(lambda cell=cell: plateau.framed(theme.PLAYERS[0]) == [cell])
    game.xdotool("key", "Up")
    won = load(*wait_for(lambda: list(home.glob("replays/*.json"))))
    assert (won.status, won.steps) == ("won", 6)


@pytest.mark.parametrize("scale", SCALES)
def test_a_click_lands_on_what_is_seen(desktops, home, scale):
    game = desktops(*SCALES[scale]).floodline("flood-it", "--board", "3x3:012012012")
    for colour in (1, 2):
        tiles = wait_for(lambda colour=colour: tiles_of(game, colour))
        game.click(*tiles[0])
    assert load(*wait_for(lambda: list(home.glob("replays/*.json")))).moves == 2

    game.click(*wait_for(lambda: main_menu_row(game.pixels()))[0])
    game.click(*wait_for(lambda: quit_button(game.pixels()))[0])
    assert game.process.wait(60) == 0


def main_menu_row(pixels):
    """The last row of the result, once its two cards and its seven rows are up."""
    rows = menu_rows(pixels, in_sidebar=True)
    return rows[-1:] if len(rows) == 9 else []


def quit_button(pixels):
    """The last of the title's small buttons, once its main one is up."""
    panel = pixels[:, : round(pixels.shape[1] * 0.47)]
    if of_colour(panel, theme.GOLD).mean() < 0.02:
        return []
    return [(x - 12, y - 12) for y, x in np.argwhere(of_colour(panel, theme.CARD))[-1:]]


def tiles_of(game, colour):
    """A point well inside a tile of that colour, once there is one."""
    pixels = game.pixels()
    found = of_colour(pixels[:, : round(pixels.shape[1] * 0.7)], TILE_COLOURS["standard"][colour])
    return [(x, y) for y, x in np.argwhere(found)[2000:2001]]


@pytest.mark.parametrize("managed", [True, False])
def test_fullscreen_and_back_keeps_the_icon_the_least_size_and_the_clipboard(desktops, home, managed):
    desktop = desktops("1920x1200", "120.5", managed)
    game = desktop.floodline("flood-it", "--size", 4)

    def properties():
        return desktop.run("xprop", "-id", game.id, "-len", 64, "_NET_WM_ICON", "WM_NORMAL_HINTS")

    game.xdotool("windowsize", "--sync", game.id, 1300, 800, "key", "ctrl+c")
    before, area = properties(), game.area
    assert "minimum size: 1200 by 750" in before and "_NET_WM_ICON(CARDINAL)" in before
    for expected in ((0, 0, 1920, 1200), area):
        game.xdotool("key", "F11")
        wait_for(lambda expected=expected: game.area == expected)
    assert properties() == before

    owner = desktop.start(
        "xclip", "-selection", "clipboard", "-quiet", stdin=subprocess.PIPE, stderr=subprocess.PIPE
    )
    owner.stdin.write(b"2x1:01")
    owner.stdin.close()
    owner.stderr.readline()
    game.xdotool("key", "ctrl+v")
    replays = wait_for(lambda: game.xdotool("key", 2) or list(home.glob("replays/*.json")))
    assert load(replays[0]).tiles.shape == (1, 2)


def test_a_minimised_game_is_paused_and_saved_and_comes_back(desktops, home, island_file):
    game = desktops().floodline("open", island_file)
    Plateau(game).check_figures()
    game.xdotool("key", "Right", "sleep", 0.3, "windowminimize", "--sync", game.id)
    wait_for(lambda: list(home.glob("saves/*.json")))
    game.xdotool("windowactivate", "--sync", game.id)
    wait_for(lambda: len(menu_rows(game.pixels())) == 6)  # below Resume, which is gold
