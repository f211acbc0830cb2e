"""The ground as a partner changes it: by a tool's work that is still to come, or by holding a bridge down."""

from components.island.ground import FOOT
from components.island.hand_tools import Change
from game.island.planner.outlook import Footing, Outlook, Spell
from systems.core.bitboard import bits_of


class Awaited(Outlook):
    """One outlook until a step, and another from that step on."""

    def __init__(self, before: Outlook, after: Outlook, since: int) -> None:
        super().__init__(after.walk, [after.spell(0)], 0, after)
        self._before, self._after, self._since = before, after, since

    def spell(self, place: int) -> Spell:
        return self._after.spell(place)

    def at(self, step: int) -> Footing:
        if step >= self._since:
            return self._after.at(step)
        footing = self._before.at(step)
        return footing._replace(until=self._since - 1) if footing.until >= self._since else footing

    def deadline(self, cell: int) -> int:
        return self._after.deadline(cell)

    def decked(self, span: tuple[int, ...], height: int) -> Outlook:
        return Awaited(decked(self._before, span, height), decked(self._after, span, height), self._since)


class _Decked(Outlook):
    """Unlike ground, a deck lets the water pass beneath."""

    def __init__(self, basis: Outlook, span: tuple[int, ...], height: int) -> None:
        super().__init__(basis.walk, [], 0, basis)
        self._change = Change(list(span), [height] * len(span))
        self._spells.append(self._changed(0, 0))

    def _changed(self, place: int, was_wet: int) -> Spell:
        assert self._basis
        usual, span, height = self._basis.spell(place), self._change.cells, self._change.heights[0]
        if height < usual.level * FOOT:
            return usual
        heights = usual.heights.copy()
        heights[span] = heights[span].clip(height)
        return Spell(self.walk, usual.frame, usual.level, heights, usual.wet & ~bits_of(span), usual.ways)


def decked(outlook: Outlook, span: tuple[int, ...], height: int) -> Outlook:
    """With a bridge held down for good."""
    if (span, height) not in outlook.known:
        outlook.known[span, height] = (
            outlook.decked(span, height) if isinstance(outlook, Awaited) else _Decked(outlook, span, height)
        )
    found: Outlook = outlook.known[span, height]
    return found
