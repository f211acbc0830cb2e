"""The duel: its mode, its fair boards, and the computer that plays it."""
