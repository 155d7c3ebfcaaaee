"""Lint that runs even on content with other errors."""
