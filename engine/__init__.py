"""The game, with no pictures or I/O."""
