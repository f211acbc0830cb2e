"""The parts of the level editor that know no game."""
