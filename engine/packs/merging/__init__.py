"""Finding packs, and merging their definitions and patches."""
