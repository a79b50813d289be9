"""Keyspotter, an unofficial Codenames assistant. The Python API is `keyspotter.assistant`."""
