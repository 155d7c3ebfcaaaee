"""Definitions, state and events, put into words for the player."""
