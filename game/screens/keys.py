"""The page that changes keys."""

from collections.abc import Sequence

from game.engine.keys.bindings import BY_PLACE, Binding, Scheme, bindings_of
from game.engine.keys.keymap import Keymap
from game.engine.loadout import Loadout
from game.engine.roster import one_for_each_game
from game.modding.profile import Profile
from game.ui.menu import Row
from game.ui.menus import Dialog, Page
from game.ui.requests import Push
from game.ui.rows import choice_row
from game.ui.services import Ui
from systems.core.declarations import ActionKeys
from systems.core.errors import ModError


class KeysPage(Page):
    TITLE = "Keys"
    ICON = "icon_keys"

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile, modes = profile, one_for_each_game(profile.modes)
        self._schemes: dict[Scheme, list[ActionKeys]] = {}
        for game in (mode.game for mode in modes):
            try:
                rules = profile.loadout(game, ()).with_every_feature().rulebook()
            except ModError:  # the Mods page, or starting a game, says what is wrong with it
                rules = Loadout(game, game.optional_features).rulebook()
            actions = list(rules.actions.values())
            self._schemes |= {it: actions for it in game.schemes if bindings_of(it, actions, {})}
        self._scheme = profile.usual_scheme(modes[0])

    def rows(self) -> Sequence[Row]:
        rows = [self._scheme_row()]
        for binding in self._keymap().bindings:
            label = (
                f"Player {binding.player + 1}: {binding.label.lower()}"
                if len(self._scheme.seats) > 1
                else binding.label
            )
            ask = self.ui.going(Push(_KeyPrompt(self, binding, label)))
            rows.append(
                Row(
                    label,
                    ask,
                    cap=self.ui.layout.cap(binding.key) or "none",
                    help="Press Enter, then the new key.",
                )
            )
        return [
            *rows,
            self.back_row(),
            Row("Use the default keys", self._reset, icon="icon_retry", beside=True),
        ]

    def bind(self, control: str, place: str) -> str:
        """Returns why not, if it cannot be done. A key that another control has is swapped with it."""
        keymap, cap = self._keymap(), self.ui.layout.cap
        binding = next(it for it in keymap.bindings if it.control == control)
        other = keymap.binding_at(place) if place != binding.key else None
        use = self._scheme.describe(other) if other else ""
        if fixed_use := self._scheme.fixed_keys.get(keymap.command_at(place)):
            return self._scheme.clash_in_words(cap(place), fixed_use, binding)
        if other and not binding.key:
            return self._scheme.clash_in_words(cap(place), use, binding)
        self._store(keymap, {control: place} | ({other.control: binding.key} if other else {}))
        if other:
            self.ui.toasts.add(f"Swapped: '{use}' is now on {cap(binding.key)}", urgent=True)
        return ""

    def _store(self, keymap: Keymap, changes: dict[str, str]) -> None:
        """Every key that is off its usual place is stored by place, so that none moves as a result."""
        usual = {it.control: it.key for it in bindings_of(self._scheme, self._schemes[self._scheme], {})}
        places = {it.control: it.key for it in keymap.bindings} | changes
        stored = self.ui.preferences.keys.get(self._scheme.id, {})
        of_other_mods = {control: key for control, key in stored.items() if control not in usual}
        moved = {control: BY_PLACE + key for control, key in places.items() if key != usual[control]}
        self.ui.preferences.keys[self._scheme.id] = of_other_mods | moved
        self._profile.save()

    def _keymap(self) -> Keymap:
        return self._profile.keymap(self._scheme, self._schemes[self._scheme], self.ui.layout)

    def _scheme_row(self) -> Row:
        titles, note = {it.title: it for it in self._schemes}, "Each way of playing has its own keys."
        row = choice_row(
            "", list(titles), self._scheme.title, lambda it: setattr(self, "_scheme", titles[it]), note
        )
        row.value, row.choices = (
            self._scheme.title,
            [
                choice._replace(
                    word=title.replace(", ", ",\n"),
                    icon=f"icon_players_{'two' if len(it.seats) > 1 else 'one'}",
                )
                for choice, (title, it) in zip(row.choices, titles.items(), strict=True)
            ],
        )
        return row

    def _reset(self) -> None:
        self.ui.preferences.keys.pop(self._scheme.id, None)
        self._profile.save()


class _KeyPrompt(Dialog):
    ICON = "icon_keys"
    REPEATED_KEYS = ()

    def __init__(self, page: KeysPage, binding: Binding, label: str) -> None:
        super().__init__(page.ui, label, "Press the new key.")
        self._page, self._binding = page, binding

    def rows(self) -> Sequence[Row]:
        return [self.back_row("Cancel")]

    def on_key(self, key: str) -> None:
        if key != "ESCAPE" and (problem := self._page.bind(self._binding.control, key)):
            self.text = f"{problem[0].upper()}{problem[1:]}. Press another key."
        else:
            self.leave()

    def on_button(self, pad: int, button: str) -> None:
        self.leave()
