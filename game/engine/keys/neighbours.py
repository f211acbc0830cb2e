"""Which keys lie beside which, by place, on any of the usual keyboards."""

from collections.abc import Iterator
from functools import cache

_FULL_SIZE = (
    "ESCAPE _ F1 F2 F3 F4 _:0.5 F5 F6 F7 F8 _:0.5 F9 F10 F11 F12 _:0.25 PRINT SCROLLLOCK PAUSE",
    "GRAVE 1 2 3 4 5 6 7 8 9 0 MINUS EQUAL BACKSPACE:2 _:0.25 INSERT HOME PAGEUP"
    " _:0.25 NUMLOCK NUM_DIVIDE NUM_MULTIPLY NUM_SUBTRACT",
    "TAB:1.5 Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT BACKSLASH:1.5 _:0.25 DELETE END PAGEDOWN"
    " _:0.25 NUM_7 NUM_8 NUM_9 NUM_ADD",
    "CAPSLOCK:1.75 A S D F G H J K L SEMICOLON APOSTROPHE ENTER:2.25 _:3.5 NUM_4 NUM_5 NUM_6 NUM_ADD",
    "LSHIFT:2.25 Z X C V B N M COMMA PERIOD SLASH RSHIFT:2.75 _:1.25 UP _:1.25 NUM_1 NUM_2 NUM_3 ENTER",
    "LCTRL:1.25 LWINDOWS:1.25 LALT:1.25 SPACE:6.25 RALT:1.25 RWINDOWS:1.25 MENU:1.25 RCTRL:1.25"
    " _:0.25 LEFT DOWN RIGHT _:0.25 NUM_0:2 NUM_DECIMAL ENTER",
)
"""Row by row: each key, with its width in letters if that is not 1. An underscore is a gap."""
_OTHERS = {
    2: ["_:13.5 ENTER:1.5"],  # the tall Enter
    3: ["_:12.75 BACKSLASH"],
    4: ["_:1.25 LESS"],
    5: ["_:1.25 LOPTION:1.25 LCOMMAND:1.25 _:6.25 RCOMMAND:1.25 ROPTION:1.25"],
}
"""By row: where European keyboards and Apple's differ."""
_SQUEEZED_IN = {
    "BACKSPACE": ("INSERT", "DELETE", "HOME", "END", "PAGEUP", "PAGEDOWN", "NUMLOCK", "NUM_7"),
    "ESCAPE": ("TAB", "Q", "1"),
}
"""What a laptop or a compact keyboard may put beside these."""
REACH = 0.25
"""The widest gap between neighbours, in letters."""


@cache
def neighbours_of(place: str) -> frozenset[str]:
    """Those that touch it, if only at a corner."""
    spans = list(_spans())
    touching = (
        other
        for name, row, left, right in spans
        if name == place
        for other, its_row, its_left, its_right in spans
        if abs(row - its_row) <= 1 and max(its_left - right, left - its_right) <= REACH
    )
    squeezed = (key for key, near in _SQUEEZED_IN.items() if place in near)
    return frozenset((*touching, *squeezed, *_SQUEEZED_IN.get(place, ()))) - {place}


def _spans() -> Iterator[tuple[str, int, float, float]]:
    for row, usual in enumerate(_FULL_SIZE):
        for keys in (usual, *_OTHERS.get(row, ())):
            left = 0.0
            for name, _, width in (key.partition(":") for key in keys.split()):
                right = left + float(width or 1)
                if name != "_":
                    yield name, row, left, right
                left = right
