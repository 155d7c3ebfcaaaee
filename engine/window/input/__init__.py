"""Keys, the mouse and gamepads, and the commands that they make."""
