"""A desktop of our own, and the floodline command on it, known only by its pixels and its files."""

import os
import re
import subprocess
import sys
from functools import partial

import numpy as np
from PIL import ImageGrab

from tests import support
from tests.support import PATIENCE_SECONDS

wait_for = partial(support.wait_for, every=0.05)  # each look costs a process or a screenshot


def start_x_server(size):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    return server, f":{server.stdout.readline().strip()}"


class Desktop:
    def __init__(self, size="1600x900", dpi=96, managed=True):
        server, self.name = start_x_server(size)
        self._processes = [server]
        self.run("xrdb", "-nocpp", "-merge", input=f"Xft.dpi: {dpi}\n")
        if managed:
            self.start("openbox", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            wait_for(lambda: "FULLSCREEN" in self.run("xprop", "-root", "_NET_SUPPORTED"))

    def start(self, *command, **options):
        environment = os.environ | {"DISPLAY": self.name}
        self._processes.append(subprocess.Popen(list(map(str, command)), env=environment, **options))
        return self._processes[-1]

    def run(self, *command, input=""):
        process = self.start(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        return process.communicate(input, timeout=PATIENCE_SECONDS)[0]

    def floodline(self, *arguments):
        return Game(self, self.start(sys.executable, "-m", "game", *arguments))

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait(PATIENCE_SECONDS)


class Game:
    def __init__(self, desktop, process):
        self.desktop, self.process = desktop, process
        (self.id,) = wait_for(
            lambda: self.xdotool("search", "--onlyvisible", "--name", "^Floodline$").split()
        )
        wait_for(lambda: self.pixels().any())
        self.xdotool("windowfocus", "--sync", self.id)

    @property
    def area(self):
        about = self.desktop.run("xwininfo", "-id", self.id)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(re.search(rf"{name}:\s+(-?\d+)", about)[1]) for name in names)

    def xdotool(self, *arguments):
        assert self.process.poll() is None, "the game has ended"
        return self.desktop.run("xdotool", *arguments)

    def pixels(self):
        x, y, width, height = self.area
        image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.desktop.name)
        return np.asarray(image, np.int16)

    def click(self, x, y):
        left, top, _, _ = self.area
        self.xdotool("mousemove", left + round(x), top + round(y), "click", "--delay", 0, 1)


def of_colour(pixels, colour, within=3):
    """A channel at a time, which on a large screen is several times quicker."""
    red, green, blue = (np.abs(pixels[..., it] - colour[it]) <= within for it in range(3))
    return red & green & blue


def runs_in(line, least):
    """The first and the one-past-last index of each stretch of at least so many true values."""
    edges = np.flatnonzero(np.diff(np.concatenate([[False], line, [False]]))).reshape(-1, 2)
    return [(int(first), int(end)) for first, end in edges if end - first >= least]
