"""From a photo to its board, words and key."""
