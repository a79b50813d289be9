"""Many photos at once. Laptop only."""
