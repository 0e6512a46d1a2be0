"""Watching a recorded game on the real table."""
