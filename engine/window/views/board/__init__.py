"""What is shown on the map, and of it."""
