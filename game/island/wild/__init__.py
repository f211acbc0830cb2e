"""Wild islands: a route is imagined first, and the ground and the tide are shaped around it."""
