"""What the lab can be asked. Each gathers samples, and gives its answer as plain data."""
