"""A run as a level spells it: "0 right x5, 50 build" is five steps from frame 0, and then an action."""

import re
from collections.abc import Collection, Iterable, Sequence

from game.engine.run import Stamped
from game.storage.level_text import LINE_LENGTH, Line

STRIDE = 10
"""Frames between the repeats of an action, unless its entry says "every" how many."""
MAX_ACTIONS, LAST_FRAME = 20_000, 216_000
_ENTRY = re.compile(
    r"(\d{1,9})\s+(?:p([1-9])\s+)?([a-z_]+)(?:\s+[x×]\s*(\d{1,9}))?(?:\s+every\s+(\d{1,9}))?", re.ASCII
)


def read_actions(lines: Iterable[Line], players: int, known: Collection[str]) -> list[tuple[Stamped, Line]]:
    """In the order of their frames, each with the line that it is on."""
    actions: list[tuple[Stamped, Line]] = []
    for line in lines:
        for entry in filter(None, map(str.strip, re.split("[,;]", line.text.lower()))):
            if not (found := _ENTRY.fullmatch(entry)):
                raise line.mistake(f'expected a frame and an action, as in "40 left x3"; not {entry[:40]!r}')
            first, player, name = int(found[1]), int(found[2] or 1), found[3]
            count, stride = int(found[4] or 1), int(found[5] or STRIDE)
            if name not in known:
                raise line.mistake(f"there is no action {name[:40]!r} here; there are {', '.join(known)}")
            if player > players:
                raise line.mistake(f"there is no player {player}")
            if len(actions) + count > MAX_ACTIONS or first + (count - 1) * stride > LAST_FRAME:
                raise line.mistake(f"a run has at most {MAX_ACTIONS:,} actions, and lasts at most an hour")
            actions += [((first + turn * stride, player - 1, name), line) for turn in range(count)]
    return sorted(actions, key=lambda entry: entry[0][0])


def spelled(actions: Sequence[Stamped]) -> list[str]:
    """Only actions that follow one another are joined, so that those of one frame keep their order."""
    lines, place = [""], 0
    while place < len(actions):
        (frame, player, name), count = actions[place], 1
        stride = actions[place + 1][0] - frame if place + 1 < len(actions) else 0
        while place + count < len(actions) and actions[place + count] == (
            frame + count * stride,
            player,
            name,
        ):
            count += 1
        words = [str(frame), f"p{player + 1}" if player else "", name]
        words += [f"x{count}", "" if stride == STRIDE else f"every {stride}"] if count > 1 else []
        entry = " ".join(filter(None, words))
        if len(lines[-1]) + len(entry) > LINE_LENGTH:
            lines.append("")
        lines[-1] += f", {entry}" if lines[-1] else entry
        place += count
    return lines
