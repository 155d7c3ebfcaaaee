"""YAML as values that know where they were written, and the shapes that they should have."""
