"""Checks of this machine and its network. They give keys and values, which `texts` words."""
