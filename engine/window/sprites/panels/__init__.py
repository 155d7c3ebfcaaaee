"""The panel, at either width, and its minimap."""
