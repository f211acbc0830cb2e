import gc
import sys
import weakref
from functools import partial

import numpy as np
import pytest
from PIL import ImageFont

from game.engine.words import clock
from game.ui import theme, typefaces
from game.ui.rect import Rect

BLACK = (0, 0, 0)


@pytest.fixture
def canvas(driver):
    from game.ui.canvas import Canvas

    return Canvas(driver.window.ctx)


def picture(canvas, draw):
    """The top-left corner of the window."""
    import arcade

    size = arcade.get_window().get_framebuffer_size()
    canvas.begin(size, 1, 1)
    canvas.scale = 1
    canvas.fill(Rect(0, 0, *size), BLACK)
    draw()
    canvas.flush()
    return np.asarray(arcade.get_image(0, size[1] - 300, 600, 300).convert("RGB")).astype(int)


@pytest.fixture
def only_our_typefaces(monkeypatch):
    monkeypatch.setattr(typefaces, "_installed", lambda bold: [])
    yield
    typefaces.set_line.cache_clear()
    typefaces._faces_for.cache_clear()


@pytest.mark.parametrize("bold", [False, True])
def test_letters_of_europe_and_signs_each_have_a_shape_of_their_own(canvas, only_our_typefaces, bold):
    letters = "aZéñßłőğếЖщЁїΩλάς←↑→↓×·…–−’‹²✓"
    shapes = [
        picture(canvas, lambda letter=letter: canvas.text(letter, 20, 20, 24, bold=bold))[:50, :60].tobytes()
        for letter in (*letters, " ", "\U00013000")
    ]
    assert len(set(shapes)) == len(shapes)
    assert typefaces.set_line(letters, bold)


def test_a_word_is_all_in_one_typeface():
    families = [
        {ImageFont.truetype(it.face.file).getname()[0] for it in typefaces.set_line(word, bold=True).letters}
        for word in ("Island", "Łódź", "Остров", "Ωμέγα")
    ]
    assert families == [{"Fredoka One"}, {"Nunito"}, {"Nunito"}, {"DejaVu Sans"}]


@pytest.mark.parametrize("text", ["Island 島", "Island جزيرة"])
def test_other_scripts_are_left_to_the_system(canvas, only_our_typefaces, monkeypatch, text):
    from game.ui import system_text

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert typefaces.set_line(text, False) is None
    rows, columns, _ = picture(canvas, lambda: canvas.text(text, 100, 50, 20)).nonzero()
    assert 35 < rows.min() < rows.max() < 66
    assert columns.max() == pytest.approx(100 + system_text.label_of(text, 20, False).content_width, abs=4)


def test_on_linux_a_missing_letter_comes_from_an_installed_font(only_our_typefaces, monkeypatch):
    damaged, whole = typefaces.Face(__file__), typefaces.DISPLAY[-1]
    monkeypatch.setattr(typefaces, "PLAIN", typefaces.PLAIN[:1])
    monkeypatch.setattr(typefaces, "_installed", lambda bold: [damaged, whole])
    assert [it.face for it in typefaces.set_line("a☂", False).letters] == [*typefaces.PLAIN, whole]


@pytest.mark.parametrize("bold", [False, True])
def test_a_clock_stands_still_and_letters_are_kerned(canvas, bold):
    assert len({canvas.measure(clock(seconds), theme.HUGE, bold) for seconds in range(120)}) == 1
    assert (
        canvas.measure("To", theme.HUGE, bold)
        < canvas.measure("T", theme.HUGE, bold) + canvas.measure("o", theme.HUGE, bold) - 2
    )


def test_text_that_is_given_its_own_width_is_not_cut_short(canvas):
    for scale in (1, 1.1, 1.5, 1.7):
        canvas.scale = scale
        width = canvas.measure("Floodline")
        assert canvas.text("Floodline", 0, 0, room=width + 100.3 - 100.3) == width
        assert canvas.text("Floodline", 0, 0, room=width - 1) < width


def test_atlases_stay_bounded_and_what_is_waiting_survives_their_renewal(canvas, monkeypatch):
    from game.ui import atlas

    monkeypatch.setattr(atlas, "SIDE", 128)
    monkeypatch.setattr(atlas, "LARGEST_SHARED", 100)
    monkeypatch.setattr(atlas, "MOST_LARGE_PIXELS", 40_000)
    sheets, new_sheet = weakref.WeakSet(), canvas.gpu.new_sheet
    made = []

    def counted(size, channels):
        sheets.add(sheet := new_sheet(size, channels))
        made.append(size)
        return sheet

    monkeypatch.setattr(canvas.gpu, "new_sheet", counted)

    def subject():
        canvas.sprite("piece1", 40, 40, 60)
        canvas.text("Floodline", 100, 40, 20)

    def crowded():
        subject()
        for number in range(20):
            canvas.sprite(f"a mod's {number}", 900, 500, 60 + 60 * (number % 2))
            canvas.text("Floodline", 700, 500, 20 + 8 * number)

    alone = picture(canvas, subject)
    assert alone.any() and (picture(canvas, crowded) == alone).all()
    assert abs(picture(canvas, subject) - alone).max() <= 1
    gc.collect()
    canvas.gpu.ctx.gc()
    assert len(made) > 30
    assert sum(sheet.width * sheet.height for sheet in sheets) <= 2 * (128 * 128 + 40_000)


def test_many_sprites_at_once_are_as_one_by_one(canvas):
    xs, ys, angles = np.array([50.0, 70, 300]), np.array([50.0, 60, 200]), np.array([0.0, 30, 200])
    tint = (255, 200, 100, 180)

    def one_by_one():
        for x, y, angle in zip(xs, ys, angles, strict=True):
            canvas.sprite("helicopter", x, y, 80, tint, angle, -1)

    together = picture(canvas, lambda: canvas.sprites("helicopter", xs, ys, 80, tint, angles, -1))
    assert together.any() and (together == picture(canvas, one_by_one)).all()


@pytest.mark.parametrize("style", [{"radius": 0}, {"radius": 30, "blur": 12}, {"border": 20}])
def test_a_large_panel_drawn_in_parts_has_no_seam(canvas, monkeypatch, style):
    from game.ui import panels

    def draw():
        canvas.panel(Rect(20.5, 10.3, 540.4, 270), (255, 255, 255, 128), **style)

    in_parts = picture(canvas, draw)
    monkeypatch.setattr(panels, "LARGE_PIXELS", 10**9)
    assert in_parts.any() and abs(in_parts - picture(canvas, draw)).max() <= 1


def test_a_kept_picture_that_is_redrawn_in_part_is_as_one_drawn_afresh(canvas):
    def panel(x, paint=theme.GOLD):
        return partial(canvas.panel, Rect(x, 60, 90, 40), paint, blur=9)

    def sprite(angle):
        return partial(canvas.sprite, "helicopter", 300, 100, 90, angle=angle)

    def text(words):
        return partial(canvas.text, words, 20, 200, 30)

    def kept(name, things):
        draw = partial(canvas.keep, name, Rect(30, 20, 500, 240), lambda: [thing() for thing in things])
        return picture(canvas, draw)

    red, faint = panel(90, theme.DANGER), panel(90, (0, 0, 255, 90))
    states = [
        [panel(50), red, sprite(0), text("Ếjy 0:10")],
        [panel(50), red, sprite(0), text("0:09")],
        [panel(50), red, sprite(45), text("0:09")],
        [red, panel(50), sprite(45), text("0:09")],
        [red, panel(20), faint, sprite(45), text("0:09")],
        [red, panel(20), faint, faint, sprite(45), text("0:09")],
        [],
    ]
    for number, things in enumerate(states):
        assert (kept("old", things) == kept(f"new {number}", things)).all(), number
