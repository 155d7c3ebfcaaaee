"""One frozen, typed class for each kind of definition."""
