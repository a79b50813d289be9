"""Pictures made from a photo. Laptop only."""
