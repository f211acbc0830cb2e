"""A small level for a diver and an engineer."""

FERRY = """Floodline level 1
name: Ferry
grid: square
tip: Swim with {swim}, build with {build}, retry with {retry}.
tide: 0:1 20:1 22:12
features: floundering, roles
[things]
player 1 1
player 1 3
piece 4 1
piece 4 3
suit 2 1
kit 2 3
helicopter 6 2
[ground]
. . . . . . . .
. 5 5 5 5 5 5 .
. 5 5 5 5 5 8 .
. 5 5 5 5 5 5 .
. . . . . . . .
"""
