"""Formulas, conditions, reward tables, areas and random streams."""
