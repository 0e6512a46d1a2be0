"""Contests between bots, with no table and no network. The caller supplies the game."""
