"""One xdotool that is kept running, as starting it takes many times longer than pressing a key."""

import subprocess


class Hands:
    def __init__(self):
        self._process = None

    def do(self, *words):
        """Returns once the X server has been told."""
        self._process = self._process or subprocess.Popen(
            ["xdotool", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        # The second command is only there to be answered.
        print(" ".join(map(str, words)), "getdisplaygeometry", sep="\n", file=self._process.stdin, flush=True)
        if not self._process.stdout.readline():
            self.rest()
            raise AssertionError(f"xdotool refused {words}")

    def rest(self):
        """Ends the process. It reads the keyboard's layout only as it starts."""
        if self._process:
            self._process.communicate()
        self._process = None
