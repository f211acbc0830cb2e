"""The island planner: a forecast of the ground, and a search for routes over it."""
