"""How a row of choices looks with all of them in sight: as pictures, icons, colours or words."""

from collections.abc import Sequence

from game.ui import theme, widgets
from game.ui.buttons import draw_name
from game.ui.canvas import CENTRE, Canvas
from game.ui.fields import NAME_SHARE, Controls, draw_field
from game.ui.menu import Choice, Row
from game.ui.rect import Rect

MOST_PICTURES = 5
NAME, EDGE, WORD, ICON, LINE = 92, 4, 22, 30, 14
TALL = 48
"""A chip of this height has its word under its icon."""


def has_pictures(row: Row) -> bool:
    return any(choice.icon.startswith("picture_") for choice in row.choices)


def draw_chips(controls: Controls, row: Row, rect: Rect) -> None:
    canvas, choices, strip = controls.canvas, row.choices, rect.inset(EDGE)
    if has_pictures(row):
        choices, strip = _around_the_chosen(choices), strip.split_top(23)[1]
    elif row.label:
        has_icons = any(choice.icon for choice in choices)
        strip = strip.split_left(NAME if has_icons else rect.width * NAME_SHARE - EDGE)[1]
    widths = _widths(canvas, choices, strip)
    if not widths:
        draw_field(controls, row, rect)
        return
    controls.ground(rect)
    if has_pictures(row):
        canvas.text(row.label, rect.x + 14, rect.y + 14.5, bold=True, room=rect.width - 28)
        strip, spare = strip.split_top(min(strip.height, widths[0] + WORD - 6))
        note = spare.inset(8, 0).split_top(3)[1]
        over = note.height - len(canvas.wrap(row.help, note.width, theme.NOTE)) * theme.NOTE * widgets.LINE
        if over >= 0:
            widgets.paragraph(canvas, row.help, note.inset(0, over / 2), theme.NOTE, align=CENTRE)
    elif row.label:
        draw_name(canvas, row, rect, strip.x - rect.x - 2)
    canvas.panel(strip, theme.WELL, 9)
    roomy = all(
        _need(canvas, it, strip, theme.LABEL) <= width for it, width in zip(choices, widths, strict=True)
    )
    for choice, width in zip(choices, widths, strict=True):
        chip, strip = strip.split_left(width)
        _draw_chip(canvas, choice, chip, theme.LABEL if roomy else theme.SMALL)
        controls.button(chip, choice.pick)


def _around_the_chosen(choices: Sequence[Choice]) -> Sequence[Choice]:
    """Mods may add any number. Those on each side of the chosen one lead on to the rest."""
    chosen = next((place for place, it in enumerate(choices) if it.is_chosen), 0)
    first = max(min(chosen - MOST_PICTURES // 2, len(choices) - MOST_PICTURES), 0)
    return choices[first : first + MOST_PICTURES]


def _need(canvas: Canvas, choice: Choice, strip: Rect, size: int) -> float:
    words = max(canvas.measure(line, size, True) for line in choice.word.split("\n"))
    return words + 10 + ICON * bool(choice.icon and strip.height < TALL)


def _widths(canvas: Canvas, choices: Sequence[Choice], strip: Rect) -> list[float]:
    """Equal if they can be; none if the words do not fit."""
    equal, needs = strip.width / len(choices), [_need(canvas, it, strip, theme.SMALL) for it in choices]
    if max(needs) <= equal or choices[0].icon.startswith("picture_"):
        return [equal] * len(choices)
    spare = (strip.width - sum(needs)) / len(choices)
    return [need + spare for need in needs] if spare >= 0 else []


def _draw_chip(canvas: Canvas, choice: Choice, chip: Rect, size: int) -> None:
    """The chosen one is light where the others are dark, which needs no eye for colour."""
    ink, x, y = theme.WELL if choice.is_chosen else theme.MUTED, chip.centre_x, chip.centre_y
    if choice.is_chosen:
        canvas.panel(chip, theme.ACCENT, 9)
    lines = choice.word.split("\n")
    if chip.height >= TALL:
        above, y = chip.inset(5), chip.bottom - WORD / 2
        above = above._replace(height=chip.height - WORD - 4 - LINE * (len(lines) - 1))
        if choice.icon:
            side = min(above.width, above.height)
            canvas.sprite(choice.icon, x, above.centre_y, side)
        for number, colours in enumerate(choice.colours):
            height = above.height / len(choice.colours)
            widgets.stripe(canvas, above._replace(y=above.y + number * height, height=height), colours)
    elif choice.icon:
        side = min(chip.height - 3, ICON)
        x += side / 2
        left = x - canvas.measure(choice.word, size, True) / 2
        canvas.sprite(choice.icon, left - side / 2 - 2, y, side)
    for number, line in enumerate(reversed(lines)):
        canvas.text(line, x, y - number * LINE, size, ink, bold=True, align=CENTRE, room=chip.width - 4)
