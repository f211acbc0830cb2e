"""Tiles that the solver knows nothing of, and the fewest moves under them by trying every game."""

EVERY_MOVE = (
    "def setup(mod):\n    mod.on(Absorbed, act)\ndef act(world, event):\n    tiles = world.single(Tiles)\n"
)
TILE_MODS = {
    "drift": EVERY_MOVE
    + "    dry = (~tiles.region).nonzero()[0][::2]; recolour(world, dry, (tiles.colours[dry] + 1) % 3)",
    "crumbling": """
        def setup(mod):
            mod.on_start(lambda world: [world.add(world.cell_entity(it), Rock()) for it in (2, 7, 12)])
            mod.on(Absorbed, lambda world, _: world.frame == 2 and world.remove(world.cell_entity(12), Rock))
        """,
    "sealed": """
        def setup(mod):
            mod.on_start(lambda world: [world.add(world.cell_entity(it), Sealed()) for it in (2, 7, 12)])
            mod.on(Absorbed, melt)
        def melt(world, event):
            for tile, _ in world.query(Sealed)[: world.frame > 2]:
                world.remove(tile, Sealed)
        """,
    "mine": EVERY_MOVE + "    if 4 in event.cells and world.frame < 5: world.lose('Too soon.')",
    "lottery": EVERY_MOVE
    + "    if len(event.cells) > 1: recolour(world, world.random.integers(1, 14, 4), event.colour)",
    "roller": """
        @dataclass
        class Roller:
            painted: set[str]
        class Rolling(System):
            def process(self, world):
                for entity, roller, place in world.query(Roller, Position):
                    roller.painted.add(str(world.single(Tiles).colours[0]))
                    place.cell -= bool(world.actions("0"))
                    if len(roller.painted) == 2:
                        near = world.geometry.within([place.cell], 2)
                        recolour(world, near, world.single(Tiles).colours[0])
                        world.despawn(entity)
                        world.spawn(Wild(), Position(6), Look("star"))
                    place.cell = max(place.cell, 1)
        def setup(mod):
            mod.add_component(Roller)
            mod.on_start(lambda world: world.spawn(Roller(set()), Position(13), Look("orb")))
            mod.add_system(Rolling)
        """,
}


def wins_within(puzzle, moves):
    """Through the public interface alone, with nothing merged or left out."""
    if puzzle.status != "playing" or not moves:
        return puzzle.status == "won"
    for colour in range(puzzle.world.option("colours")):
        if puzzle.flood(colour):
            wins = wins_within(puzzle, moves - 1)
            puzzle.undo()
            if wins:
                return True
    return False
