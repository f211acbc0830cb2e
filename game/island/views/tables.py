"""What an island with roles offers to those who sit down to it."""

from game.engine.seating import Seat, StandIn, Table

CREW = Table(
    "crew",
    "Who is who?",
    "role",
    (
        Seat("Diver", "Wears the suit, to swim across and fetch what has sunk.", "diver_stand", ("build",)),
        Seat("Engineer", "Uses the tools, to bridge, dam and dig the way.", "engineer_stand", ("swim",)),
    ),
    (StandIn("both", "Play both", "One at a time, and a key switches.", "icon_switch"),),
    usual="both",
)
