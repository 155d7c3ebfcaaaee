"""Lint for sense, and scenarios."""
