"""Having bots play: whole runs, and single fights again, on any number of workers."""
