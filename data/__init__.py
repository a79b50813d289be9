"""Decks and sample photos."""
