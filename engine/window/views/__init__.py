"""What to show, as plain values. Nothing here draws."""
