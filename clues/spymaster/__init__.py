"""Finding, rating and explaining clues."""
