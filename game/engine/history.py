"""Every state that a level has been in while it was edited."""

from typing import Generic, TypeVar

L = TypeVar("L")


class History(Generic[L]):
    """States share what they have in common, so a step costs at most one copy of the ground."""

    def __init__(self, level: L) -> None:
        self._states, self._place = [level], 0
        self._gesture: object = None

    @property
    def level(self) -> L:
        return self._states[self._place]

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place + 1 < len(self._states)

    def change(self, level: L, gesture: object = None) -> None:
        """Changes in a row with one `gesture`, such as a stroke of the brush, are undone as one."""
        if gesture is None or gesture != self._gesture:
            self._place += 1
        self._states[self._place :], self._gesture = [level], gesture
        if level is self._states[self._place - 1]:  # it has been dragged back to where it was
            del self._states[self._place]
            self.step(-1)

    def amend(self, level: L) -> None:
        """With no step to undo, as when a proof arrives."""
        self._states[self._place] = level

    def step(self, way: int) -> None:
        self._place, self._gesture = min(max(self._place + way, 0), len(self._states) - 1), None
