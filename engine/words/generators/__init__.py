"""Generators: each makes a map."""
