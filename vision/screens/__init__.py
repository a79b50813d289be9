"""Read the board of an online game, from a screenshot or a photo of a screen."""
