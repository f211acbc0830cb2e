"""The Expedition: wild islands one after another, each harder, until the sea wins."""
