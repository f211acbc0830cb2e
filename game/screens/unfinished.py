"""The rows for unfinished runs: each can be continued or deleted."""

import datetime
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.engine.words import counted
from game.screens.registry import screens_of
from game.screens.requests import Continue
from game.storage.library import Library, last_written
from game.storage.save_slot import SaveSlot
from game.ui.menu import Row
from game.ui.menus import Dialog
from game.ui.requests import Close, Push
from game.ui.services import Ui

SEED_LETTERS = 16


class UnfinishedRuns:
    def __init__(self, ui: Ui, library: Library) -> None:
        self._ui, self._library = ui, library

    def rows(self) -> list[Row | Callable[[], Row]]:
        """A save is read only when its row comes into view, as there may be hundreds."""
        paths = self._library.unfinished()
        rows: list[Row | Callable[[], Row]] = [partial(self._row, path) for path in paths]
        if len(paths) > 1:
            rows.append(
                Row("Delete all but the latest", partial(self._ask_to_clear, paths[1:]), icon="icon_delete")
            )
        return rows

    def _row(self, path: Path) -> Row:
        if not (found := self._library.take_up(path)):
            return Row(path.name, value="cannot be opened", icon="icon_warning", help=str(path))
        saved, slot = found
        name, seed = saved.mode.describe(saved.start), saved.start.origin.seed or "from a file"
        score = saved.mode.scoring(saved.start).amount(saved.result.score)
        short_seed = seed if len(seed) <= SEED_LETTERS else f"{seed[: SEED_LETTERS - 1]}…"
        written = last_written(path)
        when = datetime.datetime.fromtimestamp(written) if written else datetime.datetime.now()
        about = f"{saved.mode.title} · {seed}"
        return Row(
            name,
            partial(self._offer, path, slot, f"{name}\n{about}\n{score} · {when:%d %b %Y, %H:%M}"),
            f"{short_seed} · {score} · {when:%d %b %H:%M}",
            icon=screens_of(saved.mode).picture,
            help=f"{about} · {when:%d %b %Y, %H:%M}\n{path}",
        )

    def _offer(self, path: Path, slot: SaveSlot, about: str) -> None:
        ui = self._ui
        rows = [
            Row("Continue", ui.going(Continue(path)), icon="icon_play"),
            Row("Delete it", partial(self._delete, [slot]), "For good", icon="icon_delete"),
            Row("Back", ui.going(Close()), cap="Esc", icon="icon_back"),
        ]
        ui.go(Push(Dialog(ui, "Unfinished run", about, rows, "icon_pause")))

    def _ask_to_clear(self, paths: list[Path]) -> None:
        ui = self._ui
        # Only those that open: a save from a newer release is left alone.
        slots = [found[1] for path in paths if (found := self._library.take_up(path))]
        rows = [
            Row("Keep them", ui.going(Close()), cap="Esc", icon="icon_back"),
            Row("Delete them", partial(self._delete, slots), "For good", icon="icon_delete"),
        ]
        ui.go(
            Push(
                Dialog(
                    ui,
                    f"Delete {counted(len(slots), 'unfinished run')}?",
                    rows=rows,
                    icon="icon_delete",
                )
            )
        )

    def _delete(self, slots: Iterable[SaveSlot]) -> None:
        for slot in slots:
            self._library.discard(slot)
        self._ui.go(Close())
