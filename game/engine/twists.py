"""The Daily's twist for each weekday. Each mode says what a twist does to it."""

import datetime
from enum import Enum


class Twist(Enum):
    """From Monday. What a date gives is promised for ever, so none can be moved or changed."""

    SLACK_WATER = "Slack Water", "icon_difficulty_relaxed"
    SIXES_AND_SEVENS = "Sixes and Sevens", "icon_grid_hex"
    LONG_SHORE = "Long Shore", "tide"
    HIGH_RISE = "High Rise", "cliff"
    NO_LIFEBELT = "No Lifebelt", "icon_lifebelt"
    BIG_DIG = "Big Dig", "spade"
    PERFECT_STORM = "Perfect Storm", "icon_difficulty_hard"

    def __init__(self, title: str, icon: str) -> None:
        self.title, self.icon = title, icon


def twist_of(day: datetime.date) -> Twist:
    return list(Twist)[day.weekday()]
