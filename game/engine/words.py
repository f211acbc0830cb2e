"""Times, counts and names as they are written for the player."""


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def spoken(name: str) -> str:
    """For "sea_wall", "Sea wall"."""
    return name.replace("_", " ").replace("-", " ").capitalize()
