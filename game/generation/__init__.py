"""Makes islands and boards from seeds."""
