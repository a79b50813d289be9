"""How strongly a clue draws a person to a word."""
