"""Loot, gear, shops and crafting."""
