"""The keys for gear, which are the same in Classic and under the wild rules."""

from systems.core.mod import Mod


def add_build_action(mod: Mod) -> None:
    mod.add_action("build", key="B", first="SLASH", second="E", second_hex="Q", button="X")


def add_swim_action(mod: Mod) -> None:
    mod.add_action("swim", key="S", first="PERIOD", second="Q", second_hex="S", button="A")
