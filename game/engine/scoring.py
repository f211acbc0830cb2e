"""What a score counts, and how it is written."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scoring:
    """A count of something, such as steps."""

    unit: str

    @property
    def caption(self) -> str:
        return f"{self.unit.capitalize()}s"

    def figure(self, score: int) -> str:
        """Beneath the caption, or beside the word "par"."""
        return str(score)

    def amount(self, score: int) -> str:
        """In a sentence."""
        return f"{score} {self.unit}{'' if score == 1 else 's'}"

    def at_most(self, score: int) -> str:
        return f"{score} or fewer"

    def saving(self, score: int) -> str:
        return f"{score} fewer {self.unit}{'' if score == 1 else 's'}"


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
