"""The window, input devices, sound, and the kit that every screen is made of."""
