"""The suit that is worn, and opens by itself."""

from dataclasses import dataclass


@dataclass
class SwimGear:
    """Good for one swim. On a thing that lies on the island, or on its wearer."""

    SAVED_AS = "SwimGear"

    frames: int  # of air, which runs from when it is opened
    action: str = "swim"
    is_open: bool = False
