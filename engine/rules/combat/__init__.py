"""Attacks, shots and blasts, and the damage that they do."""
