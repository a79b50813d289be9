"""English: its words, their forms, and which clues the rules allow."""
