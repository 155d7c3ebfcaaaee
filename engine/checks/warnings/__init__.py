"""Lint that only warns, and needs every definition to be sound."""
