"""The window. Views read the world and send it actions; they never change it."""
