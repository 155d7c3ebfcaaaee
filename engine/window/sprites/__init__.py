"""The look that draws views with sprites, on an SDL renderer."""
