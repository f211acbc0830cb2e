"""Par, hints and the review under a mod's rules, found by playing the real systems. See docs/solver.md."""
