"""The keyspotter command."""
