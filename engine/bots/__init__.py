"""The players that need no window."""
