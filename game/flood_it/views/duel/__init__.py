"""The screens of a duel."""
