"""Pixels to a reading. Nothing here knows a deck, so it cannot see what it expects."""
