"""What both games are built on: the world, the schedule, mods, geometry and randomness."""
