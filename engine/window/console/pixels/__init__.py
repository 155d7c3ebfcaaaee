"""From the console's cells to the window's pixels."""
