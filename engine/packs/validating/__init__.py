"""Holding written values to their shapes: ids, scalars, fields and schemas."""
