"""Genomes, and the breeding of each floor's enemies from those of the last."""
