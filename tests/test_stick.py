import itertools
import math

import pytest

from game.ui.stick import FOUR_WAYS, SIX_WAYS, Stick


def changes(degrees, ways, push=1.0):
    stick, seen = Stick(), []
    for angle in map(math.radians, degrees):
        stick.position = (push * math.cos(angle), push * math.sin(angle))
        seen.append(stick.sample(ways))
    return [way for way, _ in itertools.groupby(seen)]


@pytest.mark.parametrize("ways", [FOUR_WAYS, SIX_WAYS])
def test_a_stick_that_trembles_between_two_ways_keeps_the_first(ways):
    for number, way in enumerate(ways):
        boundary = (number + 0.5) * 360 / len(ways)
        assert changes([boundary - 8, boundary + 8] * 5, ways) == [way]


@pytest.mark.parametrize("ways", [FOUR_WAYS, SIX_WAYS])
def test_a_stick_turned_full_circle_points_each_way_once(ways):
    assert changes(range(361), ways) == [*ways, ways[0]]
    assert changes(range(361), ways, push=0.5) == [""]
