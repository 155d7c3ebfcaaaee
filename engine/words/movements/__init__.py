"""Movements: each picks the tile that a creature walks to."""
