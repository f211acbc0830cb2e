"""How the computer races at each of its levels."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    about: str
    pace: int
    """Tenths of the time that a step takes at top speed."""
    reaction: int
    """Frames from something happening until it acts on it."""
    dawdling: float
    """The chance of stopping to look about, at each turn in its way."""
    plans_ahead: bool = False
    """It orders its pieces by the tide, leaves one that its rival will reach first, and uses gear."""
    spite: float = 0.0
    """What a second lost by its rival is worth to it, in seconds of its own. With any, it digs and steals."""


STYLES = {
    "easy": Style(
        "It strolls to whatever sinks soonest, and uses no tools.", pace=17, reaction=40, dawdling=0.15
    ),
    "normal": Style(
        "It plans by the tide, bridges and swims.", pace=15, reaction=26, dawdling=0.1, plans_ahead=True
    ),
    "hard": Style(
        "It takes the piece that you need, and digs up your road.",
        pace=12,
        reaction=16,
        dawdling=0.05,
        plans_ahead=True,
        spite=1.0,
    ),
}
