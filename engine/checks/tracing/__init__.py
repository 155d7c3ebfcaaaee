"""Why things happened in a step, or did not, for modders."""
