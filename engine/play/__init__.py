"""A whole game: its file, and the rules that follow it turn by turn."""
