"""Files to located values, merged, checked and built into the model."""
