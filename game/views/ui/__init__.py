"""The interface kit: one canvas, one theme, and the few widgets that every screen is made of."""
