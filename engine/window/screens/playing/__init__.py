"""The screens of a run under way."""
