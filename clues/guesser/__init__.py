"""What a guesser does with a clue."""
