"""Whole games: dealing one, playing it with Keyspotter in a seat, and reviewing it."""
