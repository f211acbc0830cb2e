"""What differs between X11, Windows and macOS, and what pyglet leaves undone on each."""
