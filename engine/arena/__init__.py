"""Matches between bots, with no table and no network. The arena is handed its game."""
