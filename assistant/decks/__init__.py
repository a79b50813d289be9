"""Finding, describing and dealing keys."""
