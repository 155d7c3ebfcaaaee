"""The state of a run, and the step that turns a command into events."""
