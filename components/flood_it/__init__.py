"""The data of Flood It."""
