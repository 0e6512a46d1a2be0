"""The lobby: who you are, the tables on the network, and the ways to sit down."""
