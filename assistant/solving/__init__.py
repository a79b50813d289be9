"""From covered tiles to the key."""
