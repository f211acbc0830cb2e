"""What a person playing needs besides a window: a worker, held keys, autosaves, advice."""
