"""One screen for each thing that the player can be doing."""
