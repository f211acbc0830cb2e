"""The base of every rule."""

import esper

from systems.core.world import World


class System(esper.Processor):
    """Runs once a frame. It keeps no state of its own: state lives in components, which are saved."""

    def process(self, world: World) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a process(self, world) method")
