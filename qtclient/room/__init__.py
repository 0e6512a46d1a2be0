"""A player's stay at a table: scene, HUD and connection, working together."""
