"""What a score counts, and how it is written."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Scoring:
    """A count of something, such as steps."""

    unit: str
    plural: str = ""  # if that is not just an s more

    @classmethod
    def of(cls, plural: str) -> "Scoring":
        """From a mod's one word for it."""
        one = re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", re.sub(r"(?<=...)ies$", "y", plural))
        return TIME if plural == "time" else cls(one, plural)

    @property
    def caption(self) -> str:
        return self._word_for(2).capitalize()

    def figure(self, score: int) -> str:
        """Beneath the caption, or beside the word "par"."""
        return str(score)

    def amount(self, score: int) -> str:
        """In a sentence."""
        return f"{score} {self._word_for(score)}"

    def at_most(self, score: int) -> str:
        return f"{score} or fewer"

    def saving(self, score: int) -> str:
        return f"{score} fewer {self._word_for(score)}"

    def _word_for(self, score: int) -> str:
        return self.unit if score == 1 else self.plural or f"{self.unit}s"


class Timing(Scoring):
    """Tenths of a second."""

    @property
    def caption(self) -> str:
        return "Time"

    def figure(self, score: int) -> str:
        return f"{score / 10:.1f} s"

    def amount(self, score: int) -> str:
        return self.figure(score)

    def at_most(self, score: int) -> str:
        return f"{self.figure(score)} or less"

    def saving(self, score: int) -> str:
        return f"{self.figure(score)} sooner"


TIME = Timing("tenth")
