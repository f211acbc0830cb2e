"""The screens of the board editor."""
