"""Tasks for the worker, in a module that its processes can import."""

import ctypes
import os
import sys


def answer(given, progress):
    return given


def die_until_try(last, tally, progress):
    with tally.open("a") as file:
        file.write("x")
    if len(tally.read_text()) < last:
        os._exit(1)
    return "done"


def loop_for_ever(started, progress):
    started.touch()
    while True:
        pass


def priority(progress):
    """Higher is sooner."""
    if sys.platform == "win32":
        return -ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))
    return -os.nice(0)


def fail(progress):
    raise KeyError("lost")
