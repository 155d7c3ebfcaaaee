"""What a word of each family must have. The words themselves are in `engine.words`."""
