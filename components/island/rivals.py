"""Racing: each player for themselves."""

from dataclasses import dataclass


@dataclass
class Racer:
    """On a player, who is a team of one."""

    SAVED_AS = "Racer"

    needs: int  # pieces delivered, to fly away
    name: str
