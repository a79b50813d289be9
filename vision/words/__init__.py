"""Reading the words on the cards."""
