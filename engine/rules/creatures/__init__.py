"""Arriving and waking, choosing a target, and statuses."""
