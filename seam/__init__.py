"""What the core asks of its host."""
