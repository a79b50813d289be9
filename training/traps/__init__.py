"""Photos made to draw a trusted wrong key from the reader. They are never trained on."""
