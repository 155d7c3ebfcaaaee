"""A floor's definition and a seed, made into a map."""
