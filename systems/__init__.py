"""The rules. Nothing here draws, reads a file or looks at the wall clock."""
