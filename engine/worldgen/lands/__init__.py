"""What the generators that fill a rectangle share."""
