"""Drawn screens of online games, and the training of the networks that read them."""
