"""A file's bytes to pixels, and back."""
