"""Training the word reader, and building its word lists."""
