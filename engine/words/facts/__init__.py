"""Facts: each is a number that a formula can read."""
