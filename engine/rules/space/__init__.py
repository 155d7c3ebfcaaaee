"""Doors, changing tiles, and sight."""
