"""The computer as one of a crew."""

from game.island.partner.computer import Partner

__all__ = ["Partner"]
