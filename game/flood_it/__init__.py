"""Flood It: its modes, generator, solver, board readers and views."""
