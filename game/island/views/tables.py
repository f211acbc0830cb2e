"""What an island with roles offers to those who sit down to it."""

from game.engine.seating import Seat, StandIn, Table
from game.island.partner import Partner

CREW = Table(
    "crew",
    "Who is who?",
    "role",
    (
        Seat("Diver", "Wears the suit, to swim across and fetch what has sunk.", "diver_stand", ("build",)),
        Seat("Engineer", "Uses the tools, to bridge, dam and dig the way.", "engineer_stand", ("swim",)),
    ),
    (
        StandIn(
            "partner",
            "The computer",
            "It plans around you. The run counts as assisted.",
            "icon_computer",
            Partner,
            assists=True,
        ),
        StandIn("both", "Play both", "A key switches pilots. The run counts in full.", "icon_switch"),
    ),
    usual="partner",
)
