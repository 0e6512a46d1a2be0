"""The window's connections to a table, and the network thread that runs them."""
