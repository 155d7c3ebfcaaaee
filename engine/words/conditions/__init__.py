"""Conditions: each holds or does not."""
