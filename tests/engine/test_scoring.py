import pytest

from game.engine.scoring import Scoring


@pytest.mark.parametrize(
    ("plural", "one"),
    [
        ("gems", "gem"),
        ("berries", "berry"),
        ("pies", "pie"),
        ("boxes", "box"),
        ("torches", "torch"),
        ("sheep", "sheep"),
    ],
)
def test_a_mods_word_for_its_score_has_a_singular(plural, one):
    assert [Scoring.of(plural).amount(it) for it in (1, 2)] == [f"1 {one}", f"2 {plural}"]
