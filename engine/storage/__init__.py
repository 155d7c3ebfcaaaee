"""Saves, the profile, settings and recordings."""
