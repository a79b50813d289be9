"""Scene rendering, training and export."""
