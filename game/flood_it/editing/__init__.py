"""The board editor with no window: edits, the hand that makes them, and the solver's verdict."""
