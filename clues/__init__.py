"""Word association: the guesser and the spymaster."""
