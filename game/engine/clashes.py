"""Finds mods that take over the same system, layer or score. Release 1 ran such pairs, so it only warns."""

from collections.abc import Iterator, Mapping, Sequence

from systems.core.rulebook import Rulebook, Takeover


def note_clashes(rules: Rulebook, dependencies: Mapping[str, Sequence[str]]) -> None:
    """`dependencies` has each mod's, in load order. One that needs another overrides it on purpose."""
    needs: dict[str, set[str]] = {}
    for mod, own in dependencies.items():
        needs[mod] = {mod, *own}.union(*(needs.get(name, ()) for name in own))
    for earlier, last in _overridden([it for it in rules.takeovers if it.mod in needs]):
        if earlier.mod not in needs[last.mod] and (words := _in_words(earlier, last, rules)):
            rules.clashes.append(words)
            rules.warnings += [(earlier.mod, words), (last.mod, words)]


def _overridden(takeovers: list[Takeover]) -> Iterator[tuple[Takeover, Takeover]]:
    """Each mod's last word on a part, with the last word of all."""
    final = {(it.part, it.name): it for it in takeovers}
    for takeover in {(it.mod, it.part, it.name): it for it in takeovers}.values():
        yield takeover, final[takeover.part, takeover.name]


def _in_words(earlier: Takeover, last: Takeover, rules: Rulebook) -> str:
    """Empty if the two agree."""
    both, part = f"'{earlier.mod}' and '{last.mod}'", f"the {last.part} '{last.name}'"
    if last.part == "score":
        is_counted = any(mod == earlier.mod for mod, _ in rules.scorers)
        words = f"Mods clash: {both} both replace the score of '{last.name}'; both of theirs are counted"
        return words if is_counted else ""
    if earlier.removes and last.removes:
        return ""
    if earlier.removes == last.removes:
        return f"Mods clash: {both} both replace {part}; that of '{last.mod}' holds"
    remover, replacer = (last, earlier) if last.removes else (earlier, last)
    outcome = "it is removed" if last.removes else f"that of '{last.mod}' holds"
    return f"Mods clash: '{remover.mod}' removes {part}, and '{replacer.mod}' replaces it; {outcome}"
