"""The running host, with its bots and its saving."""
