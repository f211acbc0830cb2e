"""Every two bundled mods either play together, or are refused by name."""

from itertools import combinations

import pytest

from game.api import FloodIt, InputError, Island, load
from game.flood_it import generation
from game.modding import display
from game.modding.source import mods_in
from resources import MODS

BUNDLED = sorted(mods_in(MODS, "bundled"), key=lambda mod: mod.name)


def can_meet(first, second):
    is_a_game = [bool(mod.base_mode or mod.is_pack) for mod in (first, second)]
    return first.games == second.games and not (all(is_a_game) or first.is_pack or second.is_pack)


def begin(first, second):
    names = [first.name, second.name]
    if "island" not in first.games:
        return FloodIt(5, 3, "pair", mods=names)
    fixed = next((mod.manifest.mode.options for mod in (first, second) if mod.manifest.mode), {})
    players = 2 if "king_of_the_hill" in names else 1
    return Island(size=fixed.get("size", 16), seed="pair", players=players, extras=(), mods=names)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "pair", list(combinations(BUNDLED, 2)), ids=lambda pair: "+".join(it.name for it in pair)
)
def test_two_bundled_mods_play_together_or_are_refused_by_name(pair, tmp_path, monkeypatch):
    monkeypatch.setattr(generation, "PAR_WORK", 150_000)
    if not can_meet(*pair):
        with pytest.raises(InputError, match="|".join(f"'{mod.name}'" for mod in pair)):
            begin(*pair)
        return
    game = begin(*pair)
    assert set(game.world.start.mods) == {mod.name for mod in pair}
    if isinstance(game, FloodIt):
        assert all(map(game.flood, game.solution)) and game.status == "won"
    elif any(mod.base_mode for mod in pair):
        game.advance(600)
    else:
        for frame, player, action in game.plan():
            game.advance(frame - game.frame)
            game.send(player, action)
        game.advance(10)
        assert (game.status, game.score) == ("won", game.par)
    display.looks(game.world), display.cards(game.world)
    game.save(tmp_path / "run.json")
    assert load(tmp_path / "run.json").digest() == game.digest()
