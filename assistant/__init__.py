"""The Python API: use cases and their result types."""
