"""Areas: each is a set of tiles."""
