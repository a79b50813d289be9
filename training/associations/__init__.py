"""Training for the word association models."""
