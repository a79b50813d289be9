"""Work on pictures that only the laptop does, with libraries that a phone lacks."""
