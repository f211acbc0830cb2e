"""The data of Forbidden Island."""
