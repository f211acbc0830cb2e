"""The drawings behind every sprite, and the small vector kit that they share."""
