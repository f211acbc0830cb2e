"""Records of dailies, as if they had been played."""

import datetime

from game.engine.seeds import daily_seed
from game.storage.records import Record

CLASSIC, PLAIN_BOARD = ("island", "Terrain 64 · Normal"), ("flood_it", "14 × 14 · 6 colours · Normal")


def at(day, hour=12, minute=0):
    return datetime.datetime.combine(day, datetime.time(hour, minute), datetime.UTC)


def record(day, game=CLASSIC, score=100, medal="gold", status="won", assisted=False, finished=None):
    """Par is 100."""
    medal = medal if status == "won" else None
    return Record(finished or at(day), *game, daily_seed(day), status, score, 100, medal, assisted)
