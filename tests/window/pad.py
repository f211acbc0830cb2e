from pyglet.event import EventDispatcher
from pyglet.math import Vec2


class Pad(EventDispatcher):
    """Stands in for the device alone; its events are the ones that pyglet's controllers send."""

    event_types = ("on_button_press", "on_button_release", "on_dpad_motion", "on_stick_motion")
    stick = Vec2(0, 0)

    def open(self):
        pass

    def tap(self, button):
        self.dispatch_event("on_button_press", self, button)
        self.dispatch_event("on_button_release", self, button)

    def flick(self, x, y):
        for vector in (Vec2(x, y), Vec2(0, 0)):
            self.dispatch_event("on_dpad_motion", self, vector)

    def lean(self, x, y):
        """One axis at a time, as pyglet reports a stick."""
        for vector in (Vec2(x, self.stick.y), Vec2(x, y)):
            self.stick = vector
            self.dispatch_event("on_stick_motion", self, "leftstick", self.stick)
